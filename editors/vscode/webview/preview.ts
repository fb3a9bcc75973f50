import type { Item, ToPage } from "../src/preview/messages";
import { adjust, fit } from "./camera";
import { button, element } from "./elements";
import { play, showGame } from "./game";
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

let shown: ToPage | undefined;

function choose({ winner, playable, name, range }: Item): void {
  if (!winner) {
    send({ kind: "unfold", name });
  } else if (playable) {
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

function showPicture({ picture, file, isUnfolded }: ToPage & { kind: "picture" }): void {
  const svg = render(picture, choose);
  if (!svg) {
    showNotice("The server's picture is not valid SVG.");
    return;
  }
  const hadFocus = document.hasFocus() && canvas.contains(document.activeElement);
  canvas.replaceChildren(svg);
  notice.hidden = true;
  tools.hidden = false;
  fold.hidden = !isUnfolded;
  showGame(picture.game);
  if (hadFocus) viewport.focus();
  if (shown?.kind === "picture" && shown.file === file) adjust();
  else fit();
}

window.addEventListener("message", ({ data }: MessageEvent<ToPage>) => {
  // Replacing the elements between a press and its release would swallow the click.
  if (JSON.stringify(data) === JSON.stringify(shown)) return;
  if (data.kind === "picture") showPicture(data);
  else showNotice(data.text);
  shown = data;
});
send({ kind: "ready" });
