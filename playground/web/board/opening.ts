// Decides which game a board opens with: a link's, a saved one, or the page's own. Then keeps the fragment in step.

import { scrambled, type View } from "wasm:board";
import type { Setup } from "../lib/boards";
import { anchorOf, readFragment, stateOf, withFragment, writeFragment } from "../lib/fragment";
import { randomSeed } from "../lib/numbers";
import { t } from "../lib/strings";
import { faultWords } from "./engine";
import { type Choice, type Games, LONG_GAME, PAUSE_MILLISECONDS, plain } from "./games";
import { readSetup, settingValues, setupValues } from "./links";
import type { Message } from "./model";
import { ownSetup } from "./parts";
import { gameToResume, isSamePuzzle, isUnderWay, type SavedGame } from "./shelf";

/** Resolves once the model has its first game. */
export function openGame(board: HTMLElement, games: Games): Promise<unknown> {
  const opened = new Promise((resolve) => games.model.listen(resolve));
  follow(board, games, "main" in board.dataset ? readFragment() : new URLSearchParams());
  return opened;
}

/** From now on, a main board and the fragment follow each other. */
export function followFragment(board: HTMLElement, games: Games): void {
  if (!("main" in board.dataset)) return;
  const { model } = games;
  const isPlayed = model.mode !== "player" && model.mode !== "display";

  function read({ oldURL }: HashChangeEvent): void {
    const fragment = readFragment();
    // Back from a link leads to the reader's own game.
    const hasLeftLink = isPlayed && stateOf(oldURL).toString() !== "" && !anchorOf(location.href);
    if (fragment.toString() || hasLeftLink) follow(board, games, fragment);
  }

  /** The fragment wins on a reload, so it must name the game on the board. A shared game lives in it whole. */
  function write(): void {
    const fragment = readFragment();
    const namesGame = readSetup(fragment) !== undefined || games.isVisit;
    const moves = model.shared ? model.game.transcript() : undefined;
    const values = namesGame ? { ...setupValues(board, model), moves } : settingValues(model);
    // The moves are compared first, since writing out a long game is slow.
    const isCurrent =
      (fragment.get("moves") ?? undefined) === moves &&
      withFragment("", values) === withFragment("", Object.fromEntries(fragment));
    if (!isCurrent) writeFragment(values);
  }

  let due: number | undefined;
  /** Whether a change came during playback or a search, and so is not in the address yet. */
  let isBehind = false;

  function writeLater(): void {
    due = undefined;
    // A link, or another page of the single file, may have come meanwhile.
    if (games.isTouched && !model.busy && !model.playing && !model.signal.aborted) write();
  }

  addEventListener("hashchange", read, { signal: model.signal });
  model.listen((cause) => {
    // A mere status must not write, since the address may hold a link whose `hashchange` is still on its way.
    if (!isPlayed || (cause === "status" && !isBehind)) return;
    isBehind = model.playing !== undefined || model.busy;
    if (isBehind) return;
    if (cause === "hand" && due === undefined) return;
    if (!games.isTouched && cause !== "setting") return;
    clearTimeout(due);
    const isSlow = model.shared && model.view.length > LONG_GAME && cause !== "setting";
    due = isSlow ? setTimeout(writeLater, PAUSE_MILLISECONDS) : undefined;
    if (!isSlow) write();
  });
}

/** Goes on with the reader's own game of this puzzle, where that is what they would expect. */
export function resume(board: HTMLElement, games: Games, saved: SavedGame | undefined): Choice {
  if (!saved) return {};
  const { help, mode } = games.model;
  if (games.isFinished(saved)) {
    // A puzzle without help is someone's task, and the next student must not find it solved.
    if (!help) return {};
    const showsWins = "main" in board.dataset && mode !== "embed";
    if (!showsWins) return { previous: saved.id };
  }
  const hidesSolution = !help && games.shelf.find(saved.previous)?.finished;
  return { saved: hidesSolution ? { ...saved, previous: undefined } : saved, visit: saved.visit };
}

function follow(board: HTMLElement, games: Games, fragment: URLSearchParams): void {
  const { model } = games;
  const allowsHelp = board.dataset.help !== "off" && fragment.get("help") !== "off";
  model.setHelp(allowsHelp, fragment.get("minimum") !== "off");
  const setup = readSetup(fragment, board.dataset.variant);
  const fault = setup && games.open(setup, (fresh) => visit(board, games, fresh, fragment.get("moves")));
  if (setup && !fault) return;
  const text = fault && `${t("board.fault.link")} ${faultWords(fault)}`;
  if (text && model.view) model.say(text, "refusal");
  else if (!model.view || !fragment.toString()) openUsual(board, games, text ? { text, tone: "refusal" } : undefined);
}

/** What a link leads to. It never takes the place of a game that the reader has. */
function visit(board: HTMLElement, games: Games, fresh: View, moves: string | null): Choice {
  if (moves) {
    // A game under way with these very moves is the reader's, and more is known of it than the link says.
    const isLinked = (game: SavedGame) => isSamePuzzle(fresh, game) && game.transcript === moves;
    const saved = games.shelf.all().find((game) => isLinked(game) && (game.shared || isUnderWay(game)));
    if (saved) return { saved, visit: saved.visit };
    const previous = games.gamesOf(fresh).find(isUnderWay)?.id;
    return { linked: moves, visit: true, previous, message: plain(t("board.shared")) };
  }
  const choice = resume(board, games, games.gamesOf(fresh)[0]);
  return { visit: true, ...choice, message: choice.saved?.transcript ? plain(t("board.resumed")) : undefined };
}

function openUsual(board: HTMLElement, games: Games, message?: Message): void {
  const last = lastGame(board, games);
  const choose = (fresh: View) => {
    const saved = last && isSamePuzzle(fresh, last) ? last : undefined;
    return { ...resume(board, games, saved), visit: false, message };
  };
  const isRandom = games.model.mode === "random";
  const scramble = (discs: number) => ({ discs, from: scrambled(discs, randomSeed()) });
  const setups: Setup[] = [isRandom ? scramble(Number(board.dataset.discs)) : ownSetup(board)];
  if (last?.finished && isRandom) setups.unshift(scramble(last.discs));
  else if (last) setups.unshift(last.standard ? { variant: last.variant, discs: last.discs } : last);
  // What was stored may be no puzzle at all.
  for (const setup of setups) {
    if (!games.open(setup, choose)) return;
  }
}

/** The game to go on with where no link names one. */
function lastGame(board: HTMLElement, games: Games): SavedGame | undefined {
  const { model } = games;
  const own = ownSetup(board);
  const isFixed = !("standard" in board.dataset) || model.mode === "fixed";
  const fits = (game: SavedGame) => {
    if (game.variant !== own.variant) return false;
    if (model.mode === "random") return !game.visit;
    if (isFixed) return game.from === own.from && game.to === own.to;
    if (game.visit && model.mode !== "full") return false;
    return game.standard || !("main" in board.dataset);
  };
  return gameToResume(games.ownGames().filter(fits));
}
