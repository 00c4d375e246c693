// How other scripts drive and watch a <hanoi-board>. The board's own script is loaded by the page, not imported.
//
//   const board = await startedBoard(this);
//   board.addEventListener("board-win", ({ detail }) => …, { signal });

import type { BoardMove, Disc, Mode, Peg, PlayedMove, Variant } from "wasm:board";
import type { FragmentValues } from "./fragment";
import { started } from "./widget";

export type { BoardMove, Disc, Mode, Peg, PlayedMove, Variant };

/** What to play. Positions are in the notation of docs/board.md, and whatever is left out takes its default. */
export interface Setup {
  /** Any string is accepted, since it may come from a link or a field. The board validates it. */
  variant?: string;
  discs?: number;
  from?: string;
  to?: string;
}

export interface BoardState {
  variant: Variant;
  discs: number;
  start: string;
  goal: string;
  position: string;
  /** Moves from the start to this position. */
  moves: number;
  /** Moves in the whole timeline, including those ahead of this position. */
  length: number;
  /** The fewest moves from this position to the goal. */
  distance: number;
  /** The fewest moves from the start to the goal. */
  optimum: number;
  /** Moves taken back. */
  undone: number;
  /** Whether hint, one move, auto-solve or the solver has been used. */
  helped: boolean;
  /** Whether its moves came in a link. Then their time, and any help that they had, are unknown. */
  shared: boolean;
  won: boolean;
  milliseconds: number;
  /** The move that led to this position. */
  lastMove?: BoardMove;
  /** The peg whose top disc is in the air. */
  lifted?: Peg;
  /** Whether Undo has a move to take back, or an earlier game to bring back. */
  canUndo: boolean;
  /** Whether the last thing that the player tried was against the rules. */
  refused: boolean;
}

export interface BoardElement extends HTMLElement {
  /** Resolves to false if the board could not start. Use no other member until it resolves to true. */
  whenReady(): Promise<boolean>;
  readonly state: BoardState;
  /**
   * Starts a new game. If `setup` is invalid, shows the error on the board and returns false.
   * A classic game is ready at once. A large variant or a player's long solution is ready at the next `board-change`.
   * On a board that saves its games and is not `fixed`, Undo restores the previous game.
   */
  setUp(setup: Setup): boolean;
  /** Resumes the saved game of this puzzle, or else starts a new one. Returns false if `setup` is invalid. */
  resume(setup: Setup): boolean;
  /** Erases this board's saved games, and starts its puzzle afresh. */
  forget(): void;
  /** Notes that the player had help from elsewhere. */
  markHelped(): void;
  /** Starts a new game from `position`, towards the same goal. Discs travel to their places. */
  show(position: string): boolean;
  /** Plays a move as the player would. If it is illegal, says why on the board and returns false. */
  play(from: Peg, to: Peg): boolean;
  /** Goes to the position after this many moves of the game so far. */
  seek(moves: number): void;
  /** Every position of the game, from the start to the present one. */
  positions(): string[];
  /** Up to `count` moves of the timeline, from the index `first`. One that wasted effort has a `cost`. */
  moves(first: number, count: number): PlayedMove[];
}

declare global {
  interface HTMLElementEventMap {
    /** Bubbles after a new game, a move, a jump in the timeline, and a disc lifted or put back. */
    "board-change": CustomEvent<BoardState>;
    /** Bubbles before any help is given. Cancelling it withholds the help. */
    "board-help": Event;
    /** Bubbles after a move that reaches the goal, but not after seeking to the goal in the timeline. */
    "board-win": CustomEvent<BoardState>;
  }
}

/** The URL fragment for the solver. The variant is left out if it is classic, the solver's default. */
export function solverFragment({ variant, from, to }: Setup): FragmentValues {
  return { variant: variant === "classic" ? undefined : variant, from, to };
}

/** The first board inside `root`, once it has started. It throws if the board cannot start. */
export function startedBoard(root: ParentNode): Promise<BoardElement> {
  return started(root, "hanoi-board");
}

/** Waits until `board` accepts moves. A variant's board must first search its positions. */
export async function whenIdle(board: BoardElement): Promise<void> {
  if (board.getAttribute("aria-busy") !== "true") return;
  await new Promise((resolve) => board.addEventListener("board-change", resolve, { once: true }));
}

export type PegPair = [from: Peg, to: Peg];

/** Parses the engine's normalised list of moves, `ACAB`. Letters are not checked here, since the board checks them. */
export function movesIn(tidy: string): PegPair[] {
  return (tidy.match(/../g) ?? []).map((pair) => [...pair] as PegPair);
}

/** Plays `moves` from the start of an idle board's game, up to the first illegal one. Returns the moves made. */
export function playFromStart(board: BoardElement, moves: PegPair[]): PegPair[] {
  board.seek(0);
  for (const move of moves) {
    if (!board.play(...move)) break;
  }
  return moves.slice(0, board.state.moves);
}
