// Decides which game a board opens with: the fragment's, the saved one, or the page's own. Then keeps those in step.

import type { Setup } from "../lib/boards";
import { onFragment, readFragment, writeFragment } from "../lib/fragment";
import { t } from "../lib/strings";
import { type View, words } from "./engine";
import { isSamePuzzle, readSetup, setupValues } from "./links";
import { gameStore, saveGame } from "./memory";
import { onAction } from "./parts";
import { recordStore } from "./records";
import type { Message, Progress, Table } from "./table";

export function openGame(board: HTMLElement, table: Table): void {
  const { variant, from, to, discs, main, save, help } = board.dataset;
  const own: Setup = { variant, from, to };
  const saves = save !== undefined;

  function recallSaved(fresh: View): Progress | undefined {
    const saved = saves ? gameStore.read() : undefined;
    return saved && isSamePuzzle(fresh, saved) ? saved : undefined;
  }

  function openUsual(message?: Message): void {
    const saved = saves ? gameStore.read() : undefined;
    // Of a puzzle that came from a link only the size is kept. The game itself is resumed by that link.
    const resized = saved && saved.variant === variant && saved.from !== from;
    if (resized && !table.open({ variant, discs: saved.discs }, recallSaved, message)) return;
    if (table.mode === "random" && !message) table.deal(Number(discs), variant);
    else table.open(own, recallSaved, message);
  }

  function follow(fragment: URLSearchParams): void {
    table.help = help !== "off" && fragment.get("help") !== "off";
    const [setup, transcript] = [readSetup(fragment, variant), fragment.get("moves")];
    // Someone else may have played a link's moves, so they count as help.
    const fault =
      setup && table.open(setup, transcript ? () => ({ transcript, helped: true, milliseconds: 0 }) : recallSaved);
    if (setup && !fault) return;
    const text = fault && `${t("board.fault.link")} ${words(fault)}`;
    if (!table.view) openUsual(text ? { text, tone: "refusal" } : undefined);
    else if (text) table.say(text, "refusal");
    else table.seek(table.view.moves);
  }

  let opened = false;
  table.listen((cause) => {
    // Merely opening a page must not overwrite the saved game.
    if (opened && cause !== "status" && saves) {
      saveGame(table);
      // The fragment wins on a reload, so it must name the game that is now on the board.
      const fragment = readFragment();
      const outdated = cause === "setup" ? readSetup(fragment, variant) : fragment.has("moves");
      if (main !== undefined && outdated) writeFragment(setupValues(table));
    }
    opened = true;
  });
  // Keeps the time spent since the last move.
  addEventListener("pagehide", () => saves && table.clock.running && saveGame(table), { signal: table.signal });

  onAction(board, "erase", table.signal, () => {
    if (saves) table.open(own);
    gameStore.erase();
    recordStore.erase();
    table.say(t("board.erased"));
  });

  if (main !== undefined) onFragment(follow, table.signal);
  follow(main === undefined ? new URLSearchParams() : readFragment());
}
