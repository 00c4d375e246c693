// Zooms the map. The picture grows inside a frame that scrolls, so the browser handles panning.

import { find } from "../lib/dom";
import { onPress, part, setEnabled } from "../lib/parts";

/** The closest zoom, by number of discs from 1. A small map has nothing more to show. */
const CLOSEST = [1, 1, 2, 4, 8, 8];
/** How near to the frame's edge the marker may come before the view follows it, in pixels. */
const EDGE = 24;

export interface Viewport {
  /** Keeps the marker of the present position in sight. A map of another size is shown whole. */
  follow(discs: number): void;
}

export function wireViewport(root: HTMLElement, signal: AbortSignal): Viewport {
  const frame = part(root, "frame");
  let zoom = 1;
  let size = 0;

  function scrollToMarker(always = false): void {
    const [marker, view] = [find(frame, ".here").getBoundingClientRect(), frame.getBoundingClientRect()];
    const left = marker.x + marker.width / 2 - (view.x + view.width / 2);
    const top = marker.y + marker.height / 2 - (view.y + view.height / 2);
    const inSight = Math.abs(left) < view.width / 2 - EDGE && Math.abs(top) < view.height / 2 - EDGE;
    if (always || !inSight) frame.scrollBy({ left, top, behavior: "instant" });
  }

  function zoomTo(wanted: number): void {
    const closest = CLOSEST[size - 1] ?? 1;
    zoom = Math.min(closest, Math.max(1, wanted));
    frame.style.setProperty("--zoom", String(zoom));
    setEnabled(part(root, "zoom-in"), zoom !== closest);
    setEnabled(part(root, "zoom-out"), zoom !== 1);
    scrollToMarker(true);
  }

  onPress(part(root, "zoom-in"), () => zoomTo(zoom * 2), signal);
  onPress(part(root, "zoom-out"), () => zoomTo(zoom / 2), signal);
  return {
    follow(discs) {
      if (discs !== size) {
        size = discs;
        zoomTo(1);
      } else if (zoom > 1) {
        scrollToMarker();
      }
    },
  };
}
