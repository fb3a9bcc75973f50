// Pans and zooms the picture. Until the user does either, the whole picture is kept in view.

import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import { button, element } from "./elements";

const ZOOM_STEP = 1.3;
const PAN_STEP = 60;
const LARGEST_FIT = 1.25;
/** What is brought into view gets this many pixels of room, so that its neighbours show too. */
const ROOM = 48;

type Span = [start: number, end: number];

const viewport = element("viewport", HTMLElement);
const canvas = element("canvas", HTMLElement);
const surface = select(viewport);
let isFitting = true;

const camera = zoom<HTMLElement, unknown>()
  .scaleExtent([0.02, 8])
  .clickDistance(4)
  .on("zoom", ({ transform: { x, y, k }, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
    canvas.style.transform = `translate(${String(x)}px, ${String(y)}px) scale(${String(k)})`;
    if (sourceEvent) isFitting = false;
  });
surface.call(camera).on("dblclick.zoom", null);

export function fit(): void {
  const [width, height] = [canvas.offsetWidth, canvas.offsetHeight];
  const { clientWidth, clientHeight } = viewport;
  if (width && height && clientWidth && clientHeight) {
    const scale = Math.min(clientWidth / width, clientHeight / height, LARGEST_FIT);
    const centred = zoomIdentity.translate(
      (clientWidth - width * scale) / 2,
      (clientHeight - height * scale) / 2,
    );
    camera.transform(surface, centred.scale(scale));
  }
  isFitting = true;
}

/** Keeps the user's zoom, and the user's place unless the picture has left the view. */
export function adjust(): void {
  const [picture, view] = [canvas.getBoundingClientRect(), viewport.getBoundingClientRect()];
  const isInView =
    picture.right > view.left &&
    picture.left < view.right &&
    picture.bottom > view.top &&
    picture.top < view.bottom;
  if (isFitting) fit();
  else if (!isInView) reveal([picture]);
}

/** Pans as little as will show all the boxes, or the first if they do not fit together. */
export function reveal(boxes: DOMRect[]): void {
  const [first] = boxes;
  if (isFitting || !first) return;
  const view = viewport.getBoundingClientRect();
  const all = boxes.reduce(union);
  const box = all.width <= view.width && all.height <= view.height ? all : first;
  shiftBy(
    shiftInto([box.left, box.right], [view.left, view.right]),
    shiftInto([box.top, box.bottom], [view.top, view.bottom]),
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
  isFitting = false;
  camera.scaleBy(surface, factor);
}

/** Moves the picture by some pixels of the screen, and keeps the zoom from then on. */
export function shiftBy(x: number, y: number): void {
  const { k: scale } = zoomTransform(viewport);
  isFitting = false;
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
