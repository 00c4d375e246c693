// How a disc travels. The game has moved on already and the disc only seems to follow, so input never waits for it.

import { prefersReducedMotion } from "../lib/dom";
import type { Point } from "./geometry";

/** The share of an animation that is left for the bump. The easing makes it about a quarter of the time. */
const BUMP = 0.12;

/** A disc in the hand takes this share of the usual time. Nobody has to follow it, and the next tap is near. */
const IN_HAND = 2 / 3;

interface Flight {
  /** Where the disc was last seen, even in mid-air. */
  from: Point;
  to: Point;
  /** The height at which it clears the pegs, or nothing to go straight. */
  ceiling?: number;
  /** The time that it should take, when moves follow a beat. */
  duration?: number;
  isInHand: boolean;
  lands: boolean;
}

/** A corner of a flight: how far it is from the disc's place, and the share of the animation that leads there. */
type Corner = [x: number, y: number, offset: number, scale?: string];

const flights = new WeakMap<HTMLElement, { animation: Animation; corners: Corner[] }>();

/** Stops a disc that is flying or being carried, and says how far from its place it seemed to be. */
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

/** For a disc that is in its new place. */
export function fly(disc: HTMLElement, { from, to, ceiling, duration, isInHand, lands }: Flight): void {
  const [x, y] = [from[0] - to[0], from[1] - to[1]];
  if (Math.hypot(x, y) < 1) return;
  // A disc that stays on its peg goes straight.
  const top = ceiling === undefined || Math.abs(x) < 2 ? undefined : ceiling - to[1];
  // The stretch across counts for less, so that a disc speeds up between pegs and slows on them.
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

/** A shake of the head, for a move that the rules refuse. */
export function shake(element: HTMLElement): void {
  if (!prefersReducedMotion()) element.animate({ translate: ["0", "-4px", "4px", "-2px", "0"] }, 220);
}
