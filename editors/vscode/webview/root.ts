// The buttons and the keys that pin and unpin the root.

import type { Picture } from "../src/preview/messages";
import { button } from "./elements";
import { send } from "./host";
import { itemOf } from "./picture";

const OTHER_WAYS = "You can also right-click a vertex, or Tab to it and press P.";

let picture: Picture | undefined;
const pinButton = button("pin-root", () => {
  pin(vertexAtCursor());
});
const unpinButton = button("unpin-root", unpin);

document.addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey, shiftKey }) => {
  if (key.toLowerCase() !== "p" || ctrlKey || metaKey || altKey) return;
  if (shiftKey) unpin();
  else pin(focusedVertex() ?? vertexAtCursor());
});

export function showRoot(shown: Picture): void {
  picture = shown;
  const vertex = vertexAtCursor();
  pinButton.disabled = vertex === undefined || vertex === shown.pinnedRoot;
  const purpose = pinButton.disabled ? "Click a vertex to make it the root" : `Make ${vertex ?? ""} the root`;
  pinButton.title = `${purpose}. ${OTHER_WAYS}`;
  unpinButton.disabled = !shown.pinnedRoot;
  unpinButton.title = `Unpin ${shown.pinnedRoot ?? "the root"} (Shift+P)`;
}

function pin(name: string | undefined): void {
  if (name !== undefined) send({ kind: "setRoot", name });
}

function unpin(): void {
  send({ kind: "setRoot", name: null });
}

/** Several marked vertices are a query's path, of which none is at the cursor. */
function vertexAtCursor(): string | undefined {
  const marked = picture?.items.filter(({ marked, stub }) => marked && !stub);
  return marked?.length === 1 ? marked[0]?.name : undefined;
}

function focusedVertex(): string | undefined {
  const item = picture && itemOf(picture, document.activeElement);
  return item && !item.stub ? item.name : undefined;
}
