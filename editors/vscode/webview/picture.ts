// Turns the server's SVG into elements whose items are buttons.

import { type Drawing, type Item, type Picture, PLAYERS, type VertexContext } from "../src/preview/messages";

export interface Rendering {
  svg: SVGSVGElement;
  title: string;
}

/** Returns nothing if the SVG is malformed. */
export function render({ picture, file }: Drawing, onChoose: (item: Item) => void): Rendering | undefined {
  const parsed = new DOMParser().parseFromString(picture.content, "image/svg+xml");
  const svg = parsed.querySelector("svg");
  if (!svg || parsed.querySelector("parsererror")) return undefined;
  // Screen readers do not look inside an image.
  svg.setAttribute("role", "group");
  for (const group of svg.querySelectorAll<SVGGElement>(".item")) {
    const item = itemOf(picture, group);
    if (!item) continue;
    if (!item.stub) {
      const context: VertexContext = { webviewSection: "vertex", file, vertex: item.name };
      group.dataset.vscodeContext = JSON.stringify({ ...context, preventDefaultContextMenuItems: true });
    }
    group.addEventListener("click", ({ detail: clicks }) => {
      // The second half of a double click would land on the next picture.
      if (clicks <= 1) onChoose(item);
    });
    // In a game, a click on any other vertex only says why it cannot be removed.
    if (!picture.game || item.playable || item.stub) makeButton(group, item, onChoose);
  }
  return { svg, title: cutTitle(svg) };
}

/** The page shows the title itself, where no panning can hide it. */
function cutTitle(svg: SVGSVGElement): string {
  const title = svg.querySelector(".title");
  if (!title) return "";
  const baseline = Number(title.getAttribute("y"));
  svg.viewBox.baseVal.y += baseline;
  svg.viewBox.baseVal.height -= baseline;
  svg.setAttribute("height", String(svg.viewBox.baseVal.height));
  title.remove();
  return title.textContent;
}

/** The item that an element of the picture stands for, if any. */
export function itemOf({ items }: Picture, group: Element | null): Item | undefined {
  return group instanceof SVGGElement ? items[Number(group.dataset.item)] : undefined;
}

function makeButton(group: SVGGElement, item: Item, onChoose: (item: Item) => void): void {
  const tooltip = document.createElementNS("http://www.w3.org/2000/svg", "title");
  tooltip.textContent = purpose(item);
  group.prepend(tooltip);
  group.setAttribute("role", "button");
  group.setAttribute("tabindex", "0");
  group.addEventListener("keydown", ({ key }) => {
    if (key === "Enter" || key === " ") onChoose(item);
  });
}

function purpose({ stub, winner, name, playable, differs }: Item): string {
  if (stub && differs) return `Show more below ${name}, where the output differs`;
  if (stub) return `Show more below ${name}`;
  if (playable) return `Remove ${name}`;
  if (differs) return `Go to ${name}, where the output differs`;
  return winner ? `Go to ${name}, where ${PLAYERS[winner]} wins` : `Go to ${name}`;
}
