// Has the engine prepare a puzzle in short slices, so that the page stays responsive.

import { type Fault, Preparation } from "wasm:board";
import type { Setup } from "../lib/boards";
import { t } from "../lib/strings";

const SLICE_MILLISECONDS = 5;
const POSITIONS_AT_A_TIME = 1000;

/** The puzzle, ready for `workOn`, or the reason why a board cannot show it. */
export function prepare({ variant = "classic", discs, from, to }: Setup): Preparation | Fault {
  // The engine takes a byte, and would read 259 as 3. Pass 0 instead, which gets an error that states the limit.
  const size = discs === undefined || discs === (discs & 0xff) ? discs : 0;
  return Preparation.of(variant.trim(), size, from, to);
}

export function faultWords(fault: Fault): string {
  return t(`board.fault.${fault.kind}`, fault);
}

/** Works on `puzzle` for less than a frame. True once it is ready. */
export function workOn(puzzle: Preparation, withSolution: boolean): boolean {
  const deadline = performance.now() + SLICE_MILLISECONDS;
  while (!puzzle.advance(POSITIONS_AT_A_TIME, withSolution)) {
    if (performance.now() > deadline) return false;
  }
  return true;
}
