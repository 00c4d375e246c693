// The solution on the board, summed up, and to copy, print or save.

import type { BoardElement, BoardMove } from "../lib/boards";
import { setText } from "../lib/dom";
import { copyText, downloadText } from "../lib/export";
import { moveText } from "../lib/notation";
import { formatNumber, t } from "../lib/strings";
import { piece } from "../tools/element";

/** Returns the function that sums up the board's present solution. */
export function wireAnswer(root: HTMLElement, board: BoardElement, signal: AbortSignal): () => void {
  const notice = piece(root, "notice");
  const allMoves = () => board.moves(0, board.state.optimum);

  async function copy(): Promise<void> {
    const copied = await copyText(allMoves().map(line).join("\n"));
    setText(notice, t(copied ? "solver.copied" : "solver.not_copied"));
  }

  function save(): void {
    const { start, goal } = board.state;
    const rows = allMoves().map(({ disc, from, to }, index) => [index + 1, disc, from, to].join());
    const name = `hanoi-${start}-${goal}.csv`.replaceAll("/", "_");
    downloadText(name, `${[t("solver.csv_header"), ...rows].join("\r\n")}\r\n`, "text/csv");
  }

  function printAlone(): void {
    root.toggleAttribute("data-printing", true);
    print();
  }

  piece(root, "copy").addEventListener("click", copy, { signal });
  piece(root, "save").addEventListener("click", save, { signal });
  piece(root, "print").addEventListener("click", printAlone, { signal });
  addEventListener("afterprint", () => root.removeAttribute("data-printing"), { signal });

  return () => {
    const { start, goal, optimum } = board.state;
    setText(piece(root, "summary"), t(optimum ? "solver.summary" : "solver.solved", { start, goal, count: optimum }));
    setText(notice, "");
    piece(root, "export").toggleAttribute("disabled", optimum === 0);
  };
}

function line(move: BoardMove, index: number): string {
  return `${formatNumber(index + 1)}. ${moveText(move)}`;
}
