import type { Content, Drawing, Item, Picture, ToPage } from "../src/preview/messages";
import { adjust, fit, reveal, shiftBy } from "./camera";
import { button, element } from "./elements";
import { play, showGame, showRefusal } from "./game";
import { send } from "./host";
import { showOverlay } from "./overlay";
import { render } from "./picture";
import { showRoot } from "./root";

const tools = element("tools", HTMLElement);
const viewport = element("viewport", HTMLElement);
const canvas = element("canvas", HTMLElement);
const notice = element("notice", HTMLElement);
const fold = button("fold", () => {
  send({ kind: "fold" });
});
button("switch-view", () => {
  send({ kind: "switchView" });
});
button("save", () => {
  send({ kind: "save" });
});

let shown: Content | undefined;
/** The vertex whose stub is being unfolded. */
let unfolding: string | undefined;

function choose({ stub, name, range }: Item): void {
  const picture = shown?.kind === "picture" ? shown.picture : undefined;
  if (stub) {
    unfolding = name;
    send({ kind: "unfold", name });
  } else if (picture?.game) {
    play(name);
  } else {
    // A game's picture will hang from this vertex, so the old view of it would mean nothing.
    if (picture?.view !== "structure" && !picture?.pinnedRoot) fit();
    send({ kind: "jump", range });
  }
}

function showNotice(text: string): void {
  canvas.replaceChildren();
  notice.textContent = text;
  notice.hidden = false;
  tools.hidden = true;
  showGame(undefined);
  showOverlay(undefined);
}

/** Where a vertex of the picture that is on the canvas stands on the screen. */
function placeOf({ items }: Picture, name: string | undefined): DOMRect | undefined {
  const index = items.findIndex((item) => !item.stub && item.name === name);
  return canvas.querySelector(`[data-item="${String(index)}"] .card`)?.getBoundingClientRect();
}

function markedNames({ items }: Picture): string {
  return JSON.stringify(items.filter(({ marked }) => marked).map(({ name }) => name));
}

/** The cursor's vertex and the ends of a path have rings, and matter most. */
function revealMarked(): void {
  const shapes = [...canvas.querySelectorAll(".marked .ring"), ...canvas.querySelectorAll(".marked .card")];
  reveal(shapes.map((shape) => shape.getBoundingClientRect()));
}

/** The picture on the canvas, if the new one is of the same tree, hung the same way. */
function predecessorOf({ file, picture }: Drawing): Picture | undefined {
  if (shown?.kind !== "picture" || shown.file !== file) return undefined;
  const { view, pinnedRoot } = shown.picture;
  return view === picture.view && pinnedRoot === picture.pinnedRoot ? shown.picture : undefined;
}

function showPicture(drawing: Drawing): void {
  const { picture, isUnfolded } = drawing;
  const svg = render(drawing, choose);
  if (!svg) {
    showNotice("The server's picture is not valid SVG.");
    return;
  }
  const focused = document.hasFocus() ? document.activeElement : null;
  const previous = predecessorOf(drawing);
  const before = previous && placeOf(previous, unfolding);
  canvas.replaceChildren(svg);
  notice.hidden = true;
  tools.hidden = false;
  fold.hidden = !isUnfolded;
  showGame(picture);
  showRoot(picture);
  showOverlay(drawing);
  // An element that is gone, hidden or disabled would swallow the keys.
  if (focused && (!focused.checkVisibility() || focused.matches(":disabled"))) viewport.focus();

  const after = placeOf(picture, unfolding);
  unfolding = undefined;
  if (before && after) {
    shiftBy(before.x - after.x, before.y - after.y);
  } else if (previous) {
    adjust();
    // While the mark stays, the user may well have panned away from it.
    if (markedNames(previous) !== markedNames(picture)) revealMarked();
  } else {
    fit();
  }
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
