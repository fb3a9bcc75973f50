// The bar that names an overlay's files, or says why they are not on the picture, and steps
// through their differences.

import type { Differences, Drawing } from "../src/preview/messages";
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
const stepper = element("differences", HTMLElement);
const count = element("difference-count", HTMLElement);
const previous = button("previous-difference", () => {
  send({ kind: "stepToDifference", by: -1 });
});
const next = button("next-difference", () => {
  send({ kind: "stepToDifference", by: 1 });
});

document.addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey, shiftKey }) => {
  if (key.toLowerCase() !== "d" || ctrlKey || metaKey || altKey) return;
  (shiftKey ? previous : next).click();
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
  const { differences } = drawing.picture;
  stepper.hidden = !differences;
  if (differences) count.textContent = progress(differences);
}

function progress({ count, current }: Differences): string {
  const total = count.toLocaleString("en");
  if (current !== null) return `Difference ${(current + 1).toLocaleString("en")} of ${total}`;
  return count === 1 ? "1 difference" : `${total} differences`;
}
