// The game in progress, kept in the browser by the one board that asks for it.

import type { Setup } from "../lib/boards";
import { isCount, isObject, openStore } from "../lib/storage";
import { t } from "../lib/strings";
import type { Cause, Model, Progress } from "./model";
import { onAction, ownSetup } from "./parts";
import { recordStore } from "./records";

export interface SavedGame extends Setup, Progress {}

function isSavedGame(value: unknown): value is SavedGame {
  if (!isObject(value)) return false;
  const texts = [value.variant, value.from, value.to, value.transcript];
  return (
    texts.every((text) => typeof text === "string") &&
    typeof value.helped === "boolean" &&
    [value.discs, value.milliseconds].every(isCount)
  );
}

const gameStore = openStore("game", 1, isSavedGame);

/** Saving takes time in proportion to the game's length, so a run of moves is saved once. */
const SAVE_MILLISECONDS = 1000;

export function savedGame(board: HTMLElement): SavedGame | undefined {
  return "save" in board.dataset ? gameStore.read() : undefined;
}

/** Calls `listener` whenever a board that saves its game has something new to save. */
export function onProgress(board: HTMLElement, model: Model, listener: (cause: Cause) => void): void {
  if (!("save" in board.dataset)) return;
  model.listen((cause) => cause === "status" || (cause === "hand" && !model.hinted) || listener(cause));
}

/** Saves from now on, so merely opening a page has not overwritten the saved game. */
export function keepGame(board: HTMLElement, model: Model): void {
  const { signal } = model;
  const saves = "save" in board.dataset;
  let due: number | undefined;

  function save(): void {
    clearTimeout(due);
    due = undefined;
    saveGame(model);
  }

  onProgress(board, model, (cause) => {
    if (cause === "setup" || model.view.won) save();
    else due ??= setTimeout(save, SAVE_MILLISECONDS);
  });

  // Time away from the page is not playing time. The next move starts the clock again.
  function leave(): void {
    const unsaved = model.clock.running || due !== undefined;
    model.clock.stop();
    if (saves && unsaved) save();
  }
  document.addEventListener("visibilitychange", leave, { signal });
  addEventListener("pagehide", leave, { signal });
  signal.addEventListener("abort", leave);

  onAction(board, "erase", signal, () => {
    if (!confirm(t("board.confirm_erase"))) return;
    if (saves) model.open(ownSetup(board));
    gameStore.erase();
    recordStore.erase();
    model.say(t("board.erased"));
  });
}

function saveGame({ view, game, clock }: Model): void {
  const { variant, start: from, goal: to, discs, helped } = view;
  gameStore.write({
    variant,
    discs,
    from,
    to,
    transcript: game.transcript(),
    helped,
    milliseconds: clock.milliseconds,
  });
}
