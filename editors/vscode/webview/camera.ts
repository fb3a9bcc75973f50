// Pans and zooms the picture. Until the user does either, it is kept in view, and legible.

import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import { button, element } from "./elements";

const ZOOM_STEP = 1.3;
const PAN_STEP = 60;
const LARGEST_FIT = 1.25;
/** A picture that would be smaller than this opens at `READING_SCALE`, and only part of it shows. */
const SMALLEST_LEGIBLE = 0.55;
const READING_SCALE = 0.85;
/** What is brought into view gets this many pixels of room, so that its neighbours show too. */
const ROOM = 48;

type Span = [start: number, end: number];

const viewport = element("viewport", HTMLElement);
const canvas = element("canvas", HTMLElement);
const surface = select(viewport);
/** What chooses the view: the picture's size, the button that shows all of it, or the user. */
let mode: "legible" | "whole" | "user" = "legible";

const camera = zoom<HTMLElement, unknown>()
  .scaleExtent([0.02, 8])
  .clickDistance(4)
  .on("zoom", ({ transform: { x, y, k }, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
    canvas.style.transform = `translate(${String(x)}px, ${String(y)}px) scale(${String(k)})`;
    if (sourceEvent) mode = "user";
  });
surface.call(camera).on("dblclick.zoom", null);

function fit(): void {
  mode = "whole";
  frame();
}

/** Forgets the view, and shows the picture as a new one. If only part of it shows, the root does. */
export function reset(): void {
  mode = "legible";
  camera.transform(surface, zoomIdentity);
  const root = canvas.querySelector(".card");
  if (root) {
    const [box, view] = [root.getBoundingClientRect(), viewport.getBoundingClientRect()];
    const centre = [box.x + box.width / 2 - view.x, box.y + box.height / 2 - view.y] as const;
    camera.scaleTo(surface, READING_SCALE);
    camera.translateTo(surface, ...centre);
  }
  frame();
}

/** Chooses the zoom, and leaves no gap beside a picture that is larger than the view. */
function frame(): void {
  const [width, height] = [canvas.offsetWidth, canvas.offsetHeight];
  const { clientWidth, clientHeight } = viewport;
  if (!width || !height || !clientWidth || !clientHeight) return;
  const whole = Math.min(clientWidth / width, clientHeight / height, LARGEST_FIT);
  const scale = mode === "whole" || whole >= SMALLEST_LEGIBLE ? whole : READING_SCALE;
  const { x, y } = zoomTransform(viewport);
  const place = zoomIdentity.translate(
    offsetWithin(x, clientWidth - width * scale),
    offsetWithin(y, clientHeight - height * scale),
  );
  camera.transform(surface, place.scale(scale));
  const fallback = canvas.querySelector(".vertex.differs .card") ?? canvas.querySelector(".card");
  if (canvas.querySelector(".ring")) revealMarked();
  else if (fallback) reveal([fallback.getBoundingClientRect()]);
}

/** Centres the picture along an axis with room to spare, and else stays as near `offset` as it can. */
function offsetWithin(offset: number, spare: number): number {
  return spare >= 0 ? spare / 2 : Math.min(Math.max(offset, spare), 0);
}

/** Keeps the user's zoom, and the user's place unless the picture has left the view. */
export function adjust(): void {
  const [picture, view] = [canvas.getBoundingClientRect(), viewport.getBoundingClientRect()];
  const isInView =
    picture.right > view.left &&
    picture.left < view.right &&
    picture.bottom > view.top &&
    picture.top < view.bottom;
  if (mode !== "user") frame();
  else if (!isInView) reveal([picture]);
}

/** The cursor's vertex and the ends of a path have rings, and matter most. */
export function revealMarked(): void {
  const shapes = [...canvas.querySelectorAll(".ring"), ...canvas.querySelectorAll(".marked .card")];
  reveal(shapes.map((shape) => shape.getBoundingClientRect()));
}

/** Pans as little as will show all the boxes, or the first if they do not fit together. */
function reveal(boxes: DOMRect[]): void {
  const [first] = boxes;
  if (!first) return;
  const view = viewport.getBoundingClientRect();
  const all = boxes.reduce(union);
  const box = all.width <= view.width && all.height <= view.height ? all : first;
  const { k: scale } = zoomTransform(viewport);
  camera.translateBy(
    surface,
    shiftInto([box.left, box.right], [view.left, view.right]) / scale,
    shiftInto([box.top, box.bottom], [view.top, view.bottom]) / scale,
  );
}

function union(a: DOMRect, b: DOMRect): DOMRect {
  const [left, top] = [Math.min(a.left, b.left), Math.min(a.top, b.top)];
  return new DOMRect(left, top, Math.max(a.right, b.right) - left, Math.max(a.bottom, b.bottom) - top);
}

/** How far to move a span along one axis, to have it within the view. One that is too long is centred. */
function shiftInto([start, end]: Span, [viewStart, viewEnd]: Span): number {
  const room = Math.min(ROOM, (viewEnd - viewStart - (end - start)) / 2);
  if (start < viewStart) return viewStart + room - start;
  if (end > viewEnd) return viewEnd - room - end;
  return 0;
}

function zoomBy(factor: number): void {
  mode = "user";
  camera.scaleBy(surface, factor);
}

/** Moves the picture by some pixels of the screen, and keeps the zoom from then on. */
export function shiftBy(x: number, y: number): void {
  const { k: scale } = zoomTransform(viewport);
  mode = "user";
  camera.translateBy(surface, x / scale, y / scale);
}

function panBy(x: number, y: number): void {
  shiftBy(x * PAN_STEP, y * PAN_STEP);
}

const zoomIn = zoomBy.bind(null, ZOOM_STEP);
const zoomOut = zoomBy.bind(null, 1 / ZOOM_STEP);
const KEYS: Record<string, (() => void) | undefined> = {
  "+": zoomIn,
  "=": zoomIn,
  "-": zoomOut,
  "0": fit,
  ArrowLeft: panBy.bind(null, 1, 0),
  ArrowRight: panBy.bind(null, -1, 0),
  ArrowUp: panBy.bind(null, 0, 1),
  ArrowDown: panBy.bind(null, 0, -1),
};

button("zoom-in", zoomIn);
button("zoom-out", zoomOut);
button("fit", fit);
document.addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey }) => {
  if (!ctrlKey && !metaKey && !altKey) KEYS[key]?.();
});
canvas.addEventListener("focusin", ({ target }) => {
  // A click gives the focus too, and must not move what is under the pointer.
  if (target instanceof Element && target.matches(":focus-visible")) reveal([target.getBoundingClientRect()]);
});
new ResizeObserver(adjust).observe(viewport);
