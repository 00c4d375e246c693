// Decides which game a board opens with: the fragment's, the saved one, or the page's own. Then keeps those in step.

import type { Setup } from "../lib/boards";
import { onFragment, readFragment, writeFragment } from "../lib/fragment";
import { t } from "../lib/strings";
import { type View, words } from "./engine";
import { isSamePuzzle, readSetup, setupValues } from "./links";
import { gameStore, type SavedGame, saveGame } from "./memory";
import { onAction } from "./parts";
import { recordStore } from "./records";
import type { Message, Progress, Table } from "./table";

/** Saving takes time in proportion to the game's length, so a run of moves is saved once. */
const SAVE_MILLISECONDS = 1000;

/** Resolves once the table has its first game. */
export function openGame(board: HTMLElement, table: Table): Promise<unknown> {
  const opened = new Promise((resolve) => table.listen(resolve));
  follow(board, table, "main" in board.dataset ? readFragment() : new URLSearchParams());
  return opened;
}

/** From now on, follows the fragment and saves the game. Merely opening a page has not overwritten the saved one. */
export function keepGame(board: HTMLElement, table: Table): void {
  const { signal } = table;
  const saves = "save" in board.dataset;
  if ("main" in board.dataset) onFragment((fragment) => follow(board, table, fragment), signal);

  let due: number | undefined;
  function save(): void {
    clearTimeout(due);
    due = undefined;
    saveGame(table);
  }

  /** A link's moves make a long address, so they are dropped only once the move has been drawn. */
  function dropLinkedMoves(): void {
    if (!signal.aborted && readFragment().has("moves")) writeFragment(setupValues(table));
  }

  table.listen((cause) => {
    if (!saves || cause === "status" || (cause === "hand" && !table.hinted)) return;
    if (cause === "setup" || table.view.won) save();
    else due ??= setTimeout(save, SAVE_MILLISECONDS);
    // The fragment wins on a reload, so it must name the game that is now on the board.
    if (cause === "setup" && readSetup(readFragment())) writeFragment(setupValues(table));
    else if (location.hash.includes("moves=")) requestAnimationFrame(() => setTimeout(dropLinkedMoves));
  });

  // Time away from the page is not playing time. The next move starts the clock again.
  function leave(): void {
    const unsaved = table.clock.running || due !== undefined;
    table.clock.stop();
    if (saves && unsaved) save();
  }
  document.addEventListener("visibilitychange", leave, { signal });
  addEventListener("pagehide", leave, { signal });
  signal.addEventListener("abort", leave);

  onAction(board, "erase", signal, () => {
    if (!confirm(t("board.confirm_erase"))) return;
    if (saves) table.open(ownSetup(board));
    gameStore.erase();
    recordStore.erase();
    table.say(t("board.erased"));
  });
}

function ownSetup({ dataset: { variant, from, to } }: HTMLElement): Setup {
  return { variant, from, to };
}

function savedGame(board: HTMLElement): SavedGame | undefined {
  return "save" in board.dataset ? gameStore.read() : undefined;
}

function ifSamePuzzle(saved: SavedGame | undefined): (fresh: View) => Progress | undefined {
  return (fresh) => (saved && isSamePuzzle(fresh, saved) ? saved : undefined);
}

function follow(board: HTMLElement, table: Table, fragment: URLSearchParams): void {
  table.help = board.dataset.help !== "off" && fragment.get("help") !== "off";
  const [setup, transcript] = [readSetup(fragment, board.dataset.variant), fragment.get("moves")];
  // Someone else may have played a link's moves, so they count as help.
  const recall = transcript ? () => ({ transcript, helped: true, milliseconds: 0 }) : ifSamePuzzle(savedGame(board));
  const fault = setup && table.open(setup, recall);
  if (setup && !fault) return;
  const text = fault && `${t("board.fault.link")} ${words(fault)}`;
  if (!table.view) openUsual(board, table, text ? { text, tone: "refusal" } : undefined);
  else if (text) table.say(text, "refusal");
  // Only `help` can have changed, and this ends any hint or auto-solve.
  else table.seek(table.view.moves);
}

function openUsual(board: HTMLElement, table: Table, message?: Message): void {
  const [own, saved] = [ownSetup(board), savedGame(board)];
  // Of a puzzle that came from a link only the size is kept. The game itself is resumed by that link.
  const resized = saved && saved.variant === own.variant && saved.from !== own.from;
  if (resized && !table.open({ variant: own.variant, discs: saved.discs }, ifSamePuzzle(saved), message)) return;
  if (table.mode === "random" && !message) table.deal(Number(board.dataset.discs), own.variant);
  else table.open(own, ifSamePuzzle(saved), message);
}
