// Zoom. The picture grows inside a frame that scrolls, so panning is the browser's own.

import { find } from "../lib/dom";
import { piece } from "../tools/element";

const CLOSEST = 8;
/** How near to the frame's edge the marker may come before the view follows it, in pixels. */
const EDGE = 24;

/** Returns the function that keeps the marker of the present position in sight. */
export function wireViewport(root: HTMLElement, signal: AbortSignal): () => void {
  const frame = piece(root, "frame");
  let zoom = 1;

  function follow(always = false): void {
    const [marker, view] = [find(frame, ".here").getBoundingClientRect(), frame.getBoundingClientRect()];
    const left = marker.x + marker.width / 2 - (view.x + view.width / 2);
    const top = marker.y + marker.height / 2 - (view.y + view.height / 2);
    const inSight = Math.abs(left) < view.width / 2 - EDGE && Math.abs(top) < view.height / 2 - EDGE;
    if (always || !inSight) frame.scrollBy({ left, top, behavior: "instant" });
  }

  function zoomTo(wanted: number): void {
    zoom = Math.min(CLOSEST, Math.max(1, wanted));
    frame.style.setProperty("--zoom", String(zoom));
    piece(root, "zoom-in").setAttribute("aria-disabled", String(zoom === CLOSEST));
    piece(root, "zoom-out").setAttribute("aria-disabled", String(zoom === 1));
    follow(true);
  }

  piece(root, "zoom-in").addEventListener("click", () => zoomTo(zoom * 2), { signal });
  piece(root, "zoom-out").addEventListener("click", () => zoomTo(zoom / 2), { signal });
  zoomTo(1);
  return () => zoom > 1 && follow();
}
