// <hanoi-solution>: keeps the list of moves in step with the player, and goes to the move that is clicked.

import { type BoardElement, startedBoard } from "../lib/boards";
import { create, find } from "../lib/dom";
import { LiveElement } from "../lib/element";
import { formatNumber, t } from "../lib/strings";

/** Lines in one block, as in src/widgets/play/solution.rs. */
const BLOCK = 256;

export class HanoiSolution extends LiveElement {
  protected async start(signal: AbortSignal): Promise<void> {
    const board = await startedBoard(this);
    if (board && !signal.aborted) wireList(find(this, ".solution-moves"), board, signal);
  }
}

function wireList(scroller: HTMLElement, board: BoardElement, signal: AbortSignal): void {
  const sheet = find(scroller, "[data-puzzle]");
  const lineHeight = () => Number.parseFloat(getComputedStyle(sheet).lineHeight);
  let filling = 0;

  /** Blocks are empty after a change of puzzle, and in the single-file edition. False if none is left. */
  function fillBlock(): boolean {
    const index = [...sheet.children].findIndex((block) => !block.firstChild);
    sheet.children[index]?.append(lines(board, index * BLOCK));
    return index >= 0;
  }

  function fillWithPauses(): void {
    clearTimeout(filling);
    if (!signal.aborted && fillBlock()) filling = setTimeout(fillWithPauses);
  }

  function follow(): void {
    const { variant, start, goal, moves, length } = board.state;
    const puzzle = `${variant} ${start} ${goal}`;
    if (sheet.dataset.puzzle !== puzzle) {
      sheet.dataset.puzzle = puzzle;
      sheet.replaceChildren(
        ...Array.from({ length: Math.ceil(length / BLOCK) }, () => create("pre", { "data-moves": "" })),
      );
      fillWithPauses();
    }
    sheet.style.backgroundPositionY = `calc(${moves - 1} * var(--row))`;
    // Keeps a line of context above and below.
    const [top, bottom] = [(moves - 2) * lineHeight(), (moves + 2) * lineHeight() - scroller.clientHeight];
    scroller.scrollTop = Math.max(bottom, Math.min(scroller.scrollTop, top));
  }

  function seekTo({ clientY }: MouseEvent): void {
    // A click that ends a selection belongs to someone copying the moves.
    if (getSelection()?.isCollapsed === false) return;
    board.seek(Math.ceil((clientY - sheet.getBoundingClientRect().top) / lineHeight()));
  }

  function fillAll(): void {
    while (fillBlock());
  }

  board.addEventListener("board-change", follow, { signal });
  sheet.addEventListener("click", seekTo, { signal });
  addEventListener("beforeprint", fillAll, { signal });
  follow();
  fillWithPauses();
}

function lines(board: BoardElement, first: number): string {
  const width = formatNumber(board.state.length).length;
  const numbered = (index: number) => formatNumber(first + index + 1).padStart(width);
  return board
    .moves(first, BLOCK)
    .map((move, index) => `${numbered(index)}. ${t("board.move", { ...move })}\n`)
    .join("");
}
