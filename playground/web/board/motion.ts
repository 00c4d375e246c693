// Animates discs. The game state changes first and the animation follows, so input never waits for it.

import { prefersReducedMotion } from "../lib/dom";
import type { Point } from "./geometry";

/** The share of an animation that is left for the bump. The easing makes it about a quarter of the time. */
const BUMP = 0.12;

/** A lifted disc takes this share of the usual time, since the player knows where it is going and taps again soon. */
const IN_HAND = 2 / 3;

interface Flight {
  /** Where the disc was last seen, even in mid-air. */
  from: Point;
  to: Point;
  /** The height at which it clears the pegs, or nothing to go straight. */
  ceiling?: number;
  /** A fixed duration, used during playback. */
  duration?: number;
  isInHand: boolean;
  lands: boolean;
}

/** A corner of a flight path: its offset from the disc's final place, and the animation's progress there. */
type Corner = [x: number, y: number, offset: number, scale?: string];

const flights = new WeakMap<HTMLElement, { animation: Animation; corners: Corner[] }>();

/** Stops a disc's animation or drag, and returns its visible offset from its place. */
export function halt(disc: HTMLElement): Point {
  const [x = 0, y = 0] = disc.style.translate.split(" ").map((length) => Number.parseFloat(length) || 0);
  const { animation, corners = [] } = flights.get(disc) ?? {};
  const progress = animation?.effect?.getComputedTiming().progress ?? 1;
  animation?.cancel();
  disc.style.translate = "";
  const next = corners.findIndex(([, , offset]) => offset > progress);
  const [before, after] = [corners[next - 1], corners[next]];
  if (!before || !after) return [x, y];
  return between(before, after, (progress - before[2]) / (after[2] - before[2]));
}

function between(start: Corner, end: Corner, share: number): Point {
  return [start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])];
}

/** Animates a disc that has already been put in its new place. */
export function fly(disc: HTMLElement, { from, to, ceiling, duration, isInHand, lands }: Flight): void {
  const [x, y] = [from[0] - to[0], from[1] - to[1]];
  if (Math.hypot(x, y) < 1) return;
  // A disc that stays on its peg goes straight.
  const top = ceiling === undefined || Math.abs(x) < 2 ? undefined : ceiling - to[1];
  // Horizontal distance counts for less, so that a disc speeds up between pegs and slows on them.
  const [rise, cross, fall] =
    top === undefined ? [0, Math.hypot(x, y), 0] : [Math.abs(y - top), Math.abs(x) * 0.6, Math.abs(top)];
  const length = rise + cross + fall;
  // The bump of landing is part of the one animation, because each start and end costs the main thread a frame.
  const arrival = lands ? 1 - BUMP : 1;
  const after = (travelled: number) => Math.min(travelled / length, 1) * arrival;
  const corners: Corner[] = [[x, y, 0]];
  if (top !== undefined) corners.push([x, top, after(rise)], [0, top, after(rise + cross)]);
  corners.push([0, 0, arrival]);
  if (lands) corners.push([0, 0, 1 - BUMP / 3, "1.025,.93"], [0, 0, 1]);
  const keyframes = corners.map(([x, y, offset, scale = "1"]) => ({
    transform: `translate(${x}px,${y}px) scale(${scale})`,
    offset,
  }));
  const animation = disc.animate(keyframes, {
    duration: duration ?? (isInHand ? IN_HAND : 1) * ((lands ? 110 : 50) + 8 * Math.sqrt(length)),
    easing: lands ? "cubic-bezier(.3,.1,.6,1)" : "cubic-bezier(.2,.7,.3,1)",
  });
  flights.set(disc, { animation, corners });
}

/** Shakes the element sideways, for an illegal move. */
export function shake(element: HTMLElement): void {
  if (!prefersReducedMotion()) element.animate({ translate: ["0", "-4px", "4px", "-2px", "0"] }, 220);
}
