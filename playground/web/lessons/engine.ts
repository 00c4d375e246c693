// The shapes of what the engine's lessons return. playground/wasm/src/lessons writes them.

import * as wasm from "wasm:lessons";

export const PEGS = ["A", "B", "C"];

export type Step = { disc: number; from: string; to: string };

export type Frame = { n: number; from: string; to: string; via: string; line: number; event: string };

export interface Moment {
  /** From the first call to the running one. Empty once the program has ended. */
  stack: Frame[];
  position: string;
  moves: number;
}

export interface Tick {
  /** The largest disc's bit comes first. */
  binary: number[];
  gray: number[];
  step: Step | null;
  position: string;
}

export interface Advice {
  /** Counting from 0: clear the way, move the largest disc, rebuild. */
  phase: number;
  step: Step;
  /** The larger disc's move that this one makes way for. */
  purpose: Step | null;
}

export interface Question {
  position: string;
  /** For each peg, its discs from the bottom up. */
  stacks: number[][];
  /** Each legal move, with the fewest moves left after it. */
  choices: { step: Step; left: number; right: boolean }[];
  reasoning: (Step & { finding: string; rest: string })[];
}

export interface Piece {
  name: "largest" | "block";
  peg: string;
  /** The real moves that carrying it takes. */
  price: number;
  /** How often it has changed peg. */
  carried: number;
  /** Whether nothing rests on it. */
  free: boolean;
}

export interface BlockState {
  pieces: [largest: Piece, block: Piece];
  best: { from: string; to: string } | null;
  moves: number;
  minimum: number;
}

export const moments = (discs: number): Moment[] => JSON.parse(wasm.moments(discs));
export const ticks = (discs: number): Tick[] => JSON.parse(wasm.ticks(discs));
export const advice = (position: string): Advice | null => JSON.parse(wasm.advice(position));
export const blockState = (game: wasm.Blocks): BlockState => JSON.parse(game.state());

export function question(discs: number, seed: number, number: number): Question {
  return JSON.parse(wasm.question(discs, seed, number));
}
