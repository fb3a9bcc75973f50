// The bar that names an overlay's files, or says why they are not on the picture.

import type { Drawing } from "../src/preview/messages";
import { button, element, write } from "./elements";
import { send } from "./host";

const bar = element("overlay", HTMLElement);
const status = element("overlay-status", HTMLElement);
button("choose-overlay", () => {
  send({ kind: "chooseOverlay" });
});
button("clear-overlay", () => {
  send({ kind: "clearOverlay" });
});

export function showOverlay(drawing: Drawing | undefined): void {
  bar.hidden = !drawing?.overlay;
  if (!drawing?.overlay) return;
  const { output, expected } = drawing.overlay;
  const problem = drawing.overlay.problem ?? drawing.picture.overlayError;
  const files = expected === null ? `Output: ${output}` : `Output: ${output} · Expected: ${expected}`;
  if (problem === null) status.textContent = status.title = files;
  else write(status, problem);
  status.classList.toggle("problem", problem !== null);
}
