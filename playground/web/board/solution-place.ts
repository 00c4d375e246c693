// Keeps a solution player's current move in the URL, as `#move=100`.

import type { BoardElement } from "../lib/boards";
import { onFragment, readFragment, writeFragment } from "../lib/fragment";

/** Safari allows only 100 URL changes in 30 seconds. */
const MILLISECONDS_BETWEEN_WRITES = 350;

export function keepPlace(board: BoardElement, signal: AbortSignal): void {
  let isResting = false;

  function remember(): void {
    const values = readFragment();
    const { moves } = board.state;
    if (isResting || signal.aborted || moves === Number(values.get("move"))) return;
    writeFragment({ ...Object.fromEntries(values), move: moves || undefined });
    isResting = true;
    setTimeout(wake, MILLISECONDS_BETWEEN_WRITES);
  }

  function wake(): void {
    isResting = false;
    remember();
  }

  function recall(values: URLSearchParams): void {
    const move = values.get("move") ?? "";
    if (/^\d+$/.test(move)) board.seek(Math.min(Number(move), board.state.length));
  }

  recall(readFragment());
  onFragment(recall, signal);
  board.addEventListener("board-change", remember, { signal });
}
