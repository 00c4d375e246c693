// Plays a board as a visitor does. A move is written as its two pegs: "AC".

import { expect, type FrameLocator, type Locator, type Page } from "@playwright/test";

/** The page's `index`-th board, once it has started. */
export async function startedBoard(scope: Page | FrameLocator | Locator, index = 0): Promise<Locator> {
  const board = scope.locator("[data-board]").nth(index);
  await expect(board).toHaveAttribute("data-position");
  return board;
}

export function peg(board: Locator, name: string): Locator {
  return board.locator(`[data-peg="${name}"]`);
}

export function action(board: Locator, name: string): Locator {
  return board.locator(`[data-action="${name}"]`);
}

/** Clicks each move's two pegs. */
export async function play(board: Locator, moves: string[]): Promise<void> {
  for (const name of moves.join("")) await peg(board, name).click();
}

export async function expectPosition(board: Locator, position: string, moveCount?: number): Promise<void> {
  await expect(board).toHaveAttribute("data-position", position);
  if (moveCount !== undefined) await expect(board).toHaveAttribute("data-move-count", String(moveCount));
}

export async function expectWon(board: Locator): Promise<void> {
  await expect(board).toHaveAttribute("data-distance", "0");
}

/** The textbook recursion, written here so that the engine is not checked against itself. */
export function towerMoves(discs: number, from = "A", to = "C"): string[] {
  if (discs === 0) return [];
  const spare = "ABC".replace(from, "").replace(to, "");
  return [...towerMoves(discs - 1, from, spare), from + to, ...towerMoves(discs - 1, spare, to)];
}

/** The moves that gather a classic `position` on one peg. */
export function gatheringMoves(position: string, to = "C"): string[] {
  const [smaller, from] = [position.slice(0, -1), position.at(-1)];
  if (from === undefined) return [];
  if (from === to) return gatheringMoves(smaller, to);
  const spare = "ABC".replace(from, "").replace(to, "");
  return [...gatheringMoves(smaller, spare), from + to, ...towerMoves(smaller.length, spare, to)];
}

/** The sentence that says why a widget is not working. */
export function notice(widget: Locator): Locator {
  return widget.locator("> .widget-notice");
}
