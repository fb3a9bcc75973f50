// Turns the server's SVG into elements whose items are buttons.

import { type Item, type Picture, PLAYERS } from "../src/preview/messages";

/** Returns nothing if the SVG is malformed. */
export function render(picture: Picture, onChoose: (item: Item) => void): Element | undefined {
  const parsed = new DOMParser().parseFromString(picture.content, "image/svg+xml");
  if (parsed.querySelector("parsererror")) return undefined;
  const svg = parsed.documentElement;
  // Screen readers do not look inside an image.
  svg.setAttribute("role", "group");
  for (const group of svg.querySelectorAll<SVGGElement>(".item")) {
    const item = picture.items[Number(group.dataset.item)];
    if (!item) continue;
    group.addEventListener("click", ({ detail: clicks }) => {
      // The second half of a double click would land on the next picture.
      if (clicks <= 1) onChoose(item);
    });
    // In a game, a click on any other vertex only says why it cannot be removed.
    if (!picture.game || item.playable || item.stub) makeButton(group, item, onChoose);
  }
  return svg;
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

function purpose({ stub, winner, name, playable }: Item): string {
  if (stub) return `Show more below ${name}`;
  if (playable) return `Remove ${name}`;
  return winner ? `Go to ${name}, where ${PLAYERS[winner]} wins` : `Go to ${name}`;
}
