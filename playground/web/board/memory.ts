// The game in progress, kept in the browser by the one board that asks for it.

import type { Setup } from "../lib/boards";
import { isCount, isObject, openStore } from "../lib/storage";
import type { Progress, Table } from "./table";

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

export const gameStore = openStore("game", 1, isSavedGame);

export function saveGame({ view, game, clock }: Table): void {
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
