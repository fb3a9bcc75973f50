import type { Content, Drawing, Item, Picture, Question, ToPage } from "../src/preview/messages";
import { adjust, reset, revealMarked, shiftBy } from "./camera";
import { showCandidates } from "./candidates";
import { button, element, write } from "./elements";
import { play, showGame, showRefusal } from "./game";
import { remember, send } from "./host";
import { showOverlay } from "./overlay";
import { render } from "./picture";
import { showRoot } from "./root";

const tools = element("tools", HTMLElement);
const heading = element("heading", HTMLElement);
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
    if (picture?.view !== "structure" && !picture?.pinnedRoot) reset();
    send({ kind: "jump", range });
  }
}

function showNotice(text: string): void {
  canvas.replaceChildren();
  heading.textContent = "";
  write(notice, text);
  notice.hidden = false;
  tools.hidden = true;
  showGame(undefined);
  showOverlay(undefined);
  showCandidates([]);
}

function showQuestion({ message, candidates }: Question): void {
  showNotice(`${message.charAt(0).toUpperCase()}${message.slice(1)}:`);
  showCandidates(candidates);
}

/** Where a vertex of the picture that is on the canvas stands on the screen. */
function placeOf({ items }: Picture, name: string | undefined): DOMRect | undefined {
  const index = items.findIndex((item) => !item.stub && item.name === name);
  return canvas.querySelector(`[data-item="${String(index)}"] .card`)?.getBoundingClientRect();
}

function markedNames({ items }: Picture): string {
  return JSON.stringify(items.filter(({ marked }) => marked).map(({ name }) => name));
}

/** The picture on the canvas, if the new one is of the same tree or game, and hung the same way. */
function predecessorOf({ file, picture, isUnfolded }: Drawing): Picture | undefined {
  if (shown?.kind !== "picture" || shown.file !== file) return undefined;
  const isFoldedAgain = shown.isUnfolded && !isUnfolded;
  const { tree, game, view, pinnedRoot } = shown.picture;
  const isSameSubject = tree === picture.tree && game?.line === picture.game?.line;
  const isSameWay = view === picture.view && pinnedRoot === picture.pinnedRoot;
  return isSameSubject && isSameWay && !isFoldedAgain ? shown.picture : undefined;
}

function showPicture(drawing: Drawing): void {
  const { picture, isUnfolded } = drawing;
  const rendering = render(drawing, choose);
  if (!rendering) {
    showNotice("The server's picture is not valid SVG.");
    return;
  }
  const focused = document.hasFocus() ? document.activeElement : null;
  const previous = predecessorOf(drawing);
  const before = previous && placeOf(previous, unfolding);
  canvas.replaceChildren(rendering.svg);
  heading.textContent = heading.title = rendering.title;
  notice.hidden = true;
  tools.hidden = false;
  fold.disabled = !isUnfolded;
  showGame(picture);
  showRoot(picture);
  showOverlay(drawing);
  showCandidates([]);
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
    reset();
  }
}

window.addEventListener("message", ({ data }: MessageEvent<ToPage>) => {
  if (data.kind === "refusal") {
    showRefusal(data.reason);
    return;
  }
  if (data.kind === "bookmark") {
    remember({ bookmark: data.bookmark });
    return;
  }
  // Replacing the elements between a press and its release would swallow the click.
  if (JSON.stringify(data) === JSON.stringify(shown)) return;
  if (data.kind === "picture") showPicture(data);
  else if (data.kind === "question") showQuestion(data.question);
  else showNotice(data.text);
  shown = data;
});
send({ kind: "ready" });
