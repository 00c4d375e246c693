// The engine's answers, with their types. playground/wasm/src/board.rs writes them.

import { Preparation, type Session } from "wasm:board";
import type { BoardMove, BoardState, PlayedMove, Setup } from "../lib/boards";
import { type Blanks, t } from "../lib/strings";

/** A disc is named by its size, and its colour if it has one: `3` or `3r`. Stacks run from the bottom up. */
export interface View extends Omit<BoardState, "milliseconds"> {
  /** Whether each size has a red disc and a blue one. */
  coloured: boolean;
  stacks: string[][];
  goalStacks: string[][];
  /** The pegs that would take the lifted disc. */
  targets: string;
  /** The sizes on offer for this variant. */
  smallest: number;
  largest: number;
  /** Whether it is the variant's usual start and goal. */
  standard: boolean;
  wasted: number;
  efficiency: number;
  /** Whether the timeline ends in a win. */
  finished: boolean;
  perfect: boolean;
}

/** Something that happened: the key of a string, and its blanks. */
export type Note = { key: string } & Blanks;

/** A move that wasted effort has its cost, and the better move. */
export interface ReviewedMove extends PlayedMove {
  better?: BoardMove;
}

/** The first of `count` moves that were taken back. */
export interface Detour extends BoardMove {
  after: number;
  count: number;
}

export function words(note: Note): string {
  return t(`board.${note.key}`, note);
}

export function readMoves(game: Session, first: number, count: number): ReviewedMove[] {
  return JSON.parse(game.moves(first, count));
}

/** The puzzle, not yet worked out, or the reason why a board cannot show it. */
export function prepare({ variant = "classic", discs, from, to }: Setup): Preparation | Note {
  // The engine takes a byte, and would read 259 as 3. It refuses 0 with the limit.
  const size = discs === undefined || discs === (discs & 0xff) ? discs : 0;
  try {
    return new Preparation(variant, size, from, to);
  } catch (fault) {
    return JSON.parse(fault as string);
  }
}

const SLICE_MILLISECONDS = 5;
const POSITIONS_AT_A_TIME = 1000;

/** Works on `puzzle` for less than a frame. True once it is ready. */
export function workOn(puzzle: Preparation, withSolution: boolean): boolean {
  const deadline = performance.now() + SLICE_MILLISECONDS;
  while (!puzzle.advance(POSITIONS_AT_A_TIME, withSolution)) {
    if (performance.now() > deadline) return false;
  }
  return true;
}
