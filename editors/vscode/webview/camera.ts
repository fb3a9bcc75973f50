// Pans and zooms the picture. Until the user does either, the whole picture is kept in view.

import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import { button, element } from "./elements";

const ZOOM_STEP = 1.3;
const PAN_STEP = 60;
const LARGEST_FIT = 1.25;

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

/** Keeps the user's view, unless the picture has left it. */
export function adjust(): void {
  const [picture, view] = [canvas.getBoundingClientRect(), viewport.getBoundingClientRect()];
  const isInView =
    picture.right > view.left &&
    picture.left < view.right &&
    picture.bottom > view.top &&
    picture.top < view.bottom;
  if (isFitting || !isInView) fit();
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
new ResizeObserver(adjust).observe(viewport);
