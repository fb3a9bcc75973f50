import type { Content, Item, Picture, ToPage } from "../src/preview/messages";
import { adjust, fit, shiftBy } from "./camera";
import { button, element } from "./elements";
import { play, showGame, showRefusal } from "./game";
import { send } from "./host";
import { render } from "./picture";

const tools = element("tools", HTMLElement);
const viewport = element("viewport", HTMLElement);
const canvas = element("canvas", HTMLElement);
const notice = element("notice", HTMLElement);
const fold = button("fold", () => {
  send({ kind: "fold" });
});
button("save", () => {
  send({ kind: "save" });
});

let shown: Content | undefined;
/** The vertex whose stub is being unfolded. */
let unfolding: string | undefined;

function choose({ stub, name, range }: Item): void {
  if (stub) {
    unfolding = name;
    send({ kind: "unfold", name });
  } else if (shown?.kind === "picture" && shown.picture.game) {
    play(name);
  } else {
    // The picture will hang from this vertex, so the old view of it would mean nothing.
    fit();
    send({ kind: "jump", range });
  }
}

function showNotice(text: string): void {
  canvas.replaceChildren();
  notice.textContent = text;
  notice.hidden = false;
  tools.hidden = true;
  showGame(null);
}

/** Where a vertex of the picture that is on the canvas stands on the screen. */
function placeOf({ items }: Picture, name: string | undefined): DOMRect | undefined {
  const index = items.findIndex((item) => !item.stub && item.name === name);
  return canvas.querySelector(`[data-item="${String(index)}"] .card`)?.getBoundingClientRect();
}

function showPicture({ picture, file, isUnfolded }: Content & { kind: "picture" }): void {
  const svg = render(picture, choose);
  if (!svg) {
    showNotice("The server's picture is not valid SVG.");
    return;
  }
  const hadFocus = document.hasFocus() && canvas.contains(document.activeElement);
  const previous = shown?.kind === "picture" && shown.file === file ? shown.picture : undefined;
  const before = previous && placeOf(previous, unfolding);
  canvas.replaceChildren(svg);
  notice.hidden = true;
  tools.hidden = false;
  fold.hidden = !isUnfolded;
  showGame(picture.game);
  if (hadFocus) viewport.focus();

  const after = placeOf(picture, unfolding);
  unfolding = undefined;
  if (before && after) shiftBy(before.x - after.x, before.y - after.y);
  else if (previous) adjust();
  else fit();
}

window.addEventListener("message", ({ data }: MessageEvent<ToPage>) => {
  if (data.kind === "refusal") {
    showRefusal(data.reason);
    return;
  }
  if (data.kind === "focus") {
    window.focus();
    return;
  }
  // Replacing the elements between a press and its release would swallow the click.
  if (JSON.stringify(data) === JSON.stringify(shown)) return;
  if (data.kind === "picture") showPicture(data);
  else showNotice(data.text);
  shown = data;
});
send({ kind: "ready" });
