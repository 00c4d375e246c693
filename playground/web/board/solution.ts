// <hanoi-solution>: keeps the list of moves in step with the player, and goes to the move that is clicked.

import { type BoardElement, startedBoard } from "../lib/boards";
import { create, find, findAll } from "../lib/dom";
import { moveText } from "../lib/notation";
import { formatNumber } from "../lib/strings";
import { Widget } from "../lib/widget";
import { keepPlace } from "./solution-place";

/**
 * Blocks are empty after a change of puzzle, and in the single-file edition. A long list comes with only some of its
 * lines numbered, and needs the rest to be copied or searched.
 */
const UNFINISHED = "pre:empty, [data-sparse]";

export class HanoiSolution extends Widget<BoardElement> {
  protected override load(): Promise<BoardElement> {
    return startedBoard(this);
  }

  protected start(signal: AbortSignal, board: BoardElement): void {
    wireList(find(this, ".solution-moves"), board, signal);
    // The address has room for one place.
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
    // Reading the block's own lines takes a fraction of the time of wording them again.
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
    // In the frame, where measuring costs no extra layout.
    requestAnimationFrame(scrollToMove);
  }

  /** Keeps a line of context above and below. */
  function scrollToMove(): void {
    const { moves } = board.state;
    const [top, bottom] = [(moves - 2) * lineHeight(), (moves + 2) * lineHeight() - scroller.clientHeight];
    scroller.scrollTop = Math.max(bottom, Math.min(scroller.scrollTop, top));
  }

  function seekTo({ clientY }: MouseEvent): void {
    // A click that ends a selection belongs to someone copying the moves.
    if (getSelection()?.isCollapsed === false) return;
    board.seek(Math.ceil((clientY - sheet.getBoundingClientRect().top) / lineHeight()));
  }

  board.addEventListener("board-change", follow, { signal });
  sheet.addEventListener("click", seekTo, { signal });
  addEventListener("beforeprint", () => findAll(sheet, UNFINISHED).forEach(fill), { signal });
  follow();
  // Not in the task that starts the board, which is long enough on a slow phone.
  setTimeout(fillWithPauses);
}

/** These lines, each after its number, which some have already. `total` sets the width of the numbers. */
function numbered(lines: string[], first: number, total: number): string {
  const width = formatNumber(total).length + ". ".length;
  const withNumber = (line: string, index: number) => {
    const number = `${formatNumber(first + index + 1)}. `;
    return `${number.padStart(width)}${line.startsWith(number) ? line.slice(number.length) : line}\n`;
  };
  return lines.map(withNumber).join("");
}
