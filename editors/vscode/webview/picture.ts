// Turns the server's SVG into elements whose items are buttons.

import { type Item, type Picture, PLAYERS } from "../src/preview/messages";

/** Returns nothing if the SVG is malformed. */
export function render({ content, items }: Picture, onChoose: (item: Item) => void): Element | undefined {
  const parsed = new DOMParser().parseFromString(content, "image/svg+xml");
  if (parsed.querySelector("parsererror")) return undefined;
  const svg = parsed.documentElement;
  // Screen readers do not look inside an image.
  svg.setAttribute("role", "group");
  for (const group of svg.querySelectorAll<SVGGElement>(".item")) {
    const item = items[Number(group.dataset.item)];
    if (item) makeButton(group, item, onChoose);
  }
  return svg;
}

function makeButton(group: SVGGElement, item: Item, onChoose: (item: Item) => void): void {
  const tooltip = document.createElementNS("http://www.w3.org/2000/svg", "title");
  tooltip.textContent = purpose(item);
  group.prepend(tooltip);
  group.setAttribute("role", "button");
  group.setAttribute("tabindex", "0");
  // The SVG marks the leaves of any position, but only the last can be played on.
  group.classList.toggle("playable", item.playable);
  group.addEventListener("click", ({ detail: clicks }) => {
    // The second half of a double click would land on the next picture.
    if (clicks <= 1) onChoose(item);
  });
  group.addEventListener("keydown", ({ key }) => {
    if (key === "Enter" || key === " ") onChoose(item);
  });
}

function purpose({ winner, name, playable }: Item): string {
  if (!winner) return `Show more below ${name}`;
  return playable ? `Remove ${name}` : `Go to ${name}, where ${PLAYERS[winner]} wins`;
}
