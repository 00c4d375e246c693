// How a disc travels. It is in its new place already, and only seems to get there, so input never waits for it.

import { prefersReducedMotion } from "../lib/dom";

/** The share of an animation that is left for the bump. The easing makes it about a quarter of the time. */
const BUMP = 0.12;

export interface Flight {
  /** Where the disc was last seen, even in mid-air. */
  from: DOMRect;
  /** The height at which it clears the pegs, or nothing to go straight. */
  ceiling?: number;
  /** The time that it should take, when moves follow a beat. */
  duration?: number;
  lands: boolean;
}

export function halt(disc: HTMLElement): void {
  for (const animation of disc.getAnimations()) animation.cancel();
}

export function fly(disc: HTMLElement, to: DOMRect, { from, ceiling, duration, lands }: Flight): void {
  const [x, y] = [from.x + from.width / 2 - to.x - to.width / 2, from.y - to.y];
  if (prefersReducedMotion() || Math.hypot(x, y) < 1) return;
  const top = ceiling === undefined || Math.abs(x) < 2 ? undefined : ceiling - to.y;
  // The stretch across counts for less, so that a disc speeds up between pegs and slows on them.
  const [rise, cross, fall] =
    top === undefined ? [0, Math.hypot(x, y), 0] : [Math.abs(y - top), Math.abs(x) * 0.6, Math.abs(top)];
  const length = rise + cross + fall;
  // The bump of landing is part of the one animation, because each start and end costs the main thread a frame.
  const flight = lands ? 1 - BUMP : 1;
  const at = (x: number, y: number, travelled: number, scale = "1") => ({
    translate: `${x}px ${y}px`,
    scale,
    offset: Math.min(travelled, 1) * flight,
  });
  const corners = top === undefined ? [] : [at(x, top, rise / length), at(0, top, (rise + cross) / length)];
  const bump = lands
    ? [
        { ...at(0, 0, 1, "1.025 .93"), offset: 1 - BUMP / 3 },
        { ...at(0, 0, 1), offset: 1 },
      ]
    : [];
  disc.animate([at(x, y, 0), ...corners, at(0, 0, 1), ...bump], {
    duration: duration ?? (lands ? 110 : 50) + 8 * Math.sqrt(length),
    easing: lands ? "cubic-bezier(.3,.1,.6,1)" : "cubic-bezier(.2,.7,.3,1)",
  });
}

/** A shake of the head, for a move that the rules refuse. */
export function shake(element: HTMLElement): void {
  if (!prefersReducedMotion()) element.animate({ translate: ["0", "-4px", "4px", "-2px", "0"] }, 220);
}
