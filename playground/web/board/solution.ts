// <hanoi-solution>: keeps the list of moves in sync with the player, and jumps to a move when it is clicked.

import { type BoardElement, startedBoard } from "../lib/boards";
import { create, find, findAll } from "../lib/dom";
import { moveText } from "../lib/notation";
import { part } from "../lib/parts";
import { formatNumber } from "../lib/strings";
import { Widget } from "../lib/widget";
import { keepPlace } from "./solution-place";

/**
 * Blocks that need filling. They are empty after a change of puzzle, and in the single-file edition. A long list starts
 * with only some lines numbered, and needs all its numbers for copying and searching.
 */
const UNFINISHED = "pre:empty, [data-sparse]";

export class HanoiSolution extends Widget<BoardElement> {
  protected override load(): Promise<BoardElement> {
    return startedBoard(this);
  }

  protected start(signal: AbortSignal, board: BoardElement): void {
    wireList(part(this, "scroller"), board, signal);
    // The URL can hold the move of only one solution.
    if (this === document.querySelector("hanoi-solution")) keepPlace(board, signal);
  }
}

function wireList(scroller: HTMLElement, board: BoardElement, signal: AbortSignal): void {
  const sheet = find(scroller, "[data-puzzle]");
  const lineHeight = () => Number.parseFloat(getComputedStyle(sheet).lineHeight);
  const linesInBlock = Number(sheet.dataset.block);
  let filling = 0;

  function fill(block: Element): void {
    const first = findAll<Element>(sheet, "pre").indexOf(block) * linesInBlock;
    // Reusing the block's lines is much faster than formatting the moves again.
    const lines = block.textContent?.match(/\S.*/g) ?? board.moves(first, linesInBlock).map(moveText);
    block.textContent = numbered(lines, first, board.state.length);
    block.removeAttribute("data-sparse");
  }

  function fillWithPauses(): void {
    clearTimeout(filling);
    const block = sheet.querySelector(UNFINISHED);
    if (!block || signal.aborted) return;
    fill(block);
    filling = setTimeout(fillWithPauses);
  }

  function follow(): void {
    const { variant, start, goal, moves, length } = board.state;
    const puzzle = `${variant} ${start} ${goal}`;
    if (sheet.dataset.puzzle !== puzzle) {
      sheet.dataset.puzzle = puzzle;
      sheet.replaceChildren(
        ...Array.from({ length: Math.ceil(length / linesInBlock) }, () => create("pre", { "data-moves": "" })),
      );
      fillWithPauses();
    }
    sheet.style.backgroundPositionY = `calc(${moves - 1} * var(--row))`;
    // Measure in the animation frame, where it costs no extra layout.
    requestAnimationFrame(scrollToMove);
  }

  /** Keeps a line of context above and below. */
  function scrollToMove(): void {
    const { moves } = board.state;
    const [top, bottom] = [(moves - 2) * lineHeight(), (moves + 2) * lineHeight() - scroller.clientHeight];
    scroller.scrollTop = Math.max(bottom, Math.min(scroller.scrollTop, top));
  }

  function seekTo({ clientY }: MouseEvent): void {
    // Ignore a click that ends a text selection: the reader is copying the moves.
    if (getSelection()?.isCollapsed === false) return;
    board.seek(Math.ceil((clientY - sheet.getBoundingClientRect().top) / lineHeight()));
  }

  board.addEventListener("board-change", follow, { signal });
  sheet.addEventListener("click", seekTo, { signal });
  addEventListener("beforeprint", () => findAll(sheet, UNFINISHED).forEach(fill), { signal });
  follow();
  // Use a new task, since the one that starts the board is already long on a slow phone.
  setTimeout(fillWithPauses);
}

/** Numbers these lines, some of which have a number already. `total` sets the width of the numbers. */
function numbered(lines: string[], first: number, total: number): string {
  const width = formatNumber(total).length + ". ".length;
  const withNumber = (line: string, index: number) => {
    const number = `${formatNumber(first + index + 1)}. `;
    return `${number.padStart(width)}${line.startsWith(number) ? line.slice(number.length) : line}\n`;
  };
  return lines.map(withNumber).join("");
}
