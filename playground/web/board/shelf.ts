// A board's saved games, newest first. All boards that save share one stored list.

import type { View } from "wasm:board";
import { assignedOf, assignedStore } from "../lib/assigned";
import { isCount, isObject, isText } from "../lib/checks";
import { findAll } from "../lib/dom";
import type { Collection } from "../lib/storage/collection";
import { openStore } from "../lib/storage/local";
import { inMemory, Store } from "../lib/storage/store";
import type { Progress } from "./model";
import { isEmbed } from "./parts";

export interface SavedGame extends Progress {
  id: string;
  /** Identifies the board: its page, its index on that page, and the puzzle that the author gave it. */
  board: string;
  variant: string;
  discs: number;
  from: string;
  to: string;
  /** Whether it is the variant's usual puzzle. */
  standard: boolean;
  /** Whether it was started from a link. */
  visit: boolean;
  /** Whether it ends in a win. Absent in games saved by the first release. */
  finished?: boolean;
  /** The id of the game that it replaced, to which Undo leads back. */
  previous?: string;
}

/** The format of the first release, which stored a single game. */
type FirstGame = Pick<SavedGame, "variant" | "discs" | "from" | "to" | "transcript" | "helped" | "milliseconds">;

const MOST_GAMES = 100;
/** The limit on the total length of the transcripts. A shortest game of 15 discs has 65,534 letters. */
const MOST_LETTERS = 500_000;
const FIRST_GAME_ID = "first";

function isFirstGame(value: unknown): value is FirstGame & Record<string, unknown> {
  return (
    isObject(value) &&
    [value.variant, value.from, value.to, value.transcript].every(isText) &&
    [value.discs, value.milliseconds].every(isCount) &&
    typeof value.helped === "boolean"
  );
}

function isSavedGame(value: unknown): value is SavedGame {
  return isFirstGame(value) && typeof value.id === "string" && typeof value.board === "string";
}

function gamesIn(store: Store): Collection<SavedGame> {
  return store.collection(isSavedGame, { keyOf: ({ id }) => id });
}

const gamesStore = openStore("games", { empty: [], isQuiet: isEmbed });
const storedGames = gamesIn(gamesStore);
const firstGameStore = openStore("game", { empty: {} });

export function isSamePuzzle(view: View, { variant, from, to }: Partial<SavedGame>): boolean {
  return variant === view.variant && from === view.start && to === view.goal;
}

/** Whether the reader has stepped back from the last move, as they do to retry a game that they have won. */
export function isRewound({ transcript }: SavedGame): boolean {
  return transcript.endsWith("-");
}

export function isUnderWay({ transcript, finished }: SavedGame): boolean {
  return transcript !== "" && !finished;
}

/** The newest of these games, unless it came from a link that interrupted one of the reader's own. */
export function gameToResume(games: SavedGame[]): SavedGame | undefined {
  const own = games.find((game) => !game.visit);
  return own && isUnderWay(own) ? own : games[0];
}

export class Shelf {
  /** Whether the games go to storage, rather than to memory. */
  readonly saves: boolean;
  readonly #board: string;
  /** The games of every board. */
  readonly #games: Collection<SavedGame>;
  readonly #inheritsFirstGame: boolean;

  constructor(board: HTMLElement) {
    const { main, mode, variant, from, to } = board.dataset;
    // Skip boards inside problems: a problem saves its own answer, and its boards are added and removed at run time.
    const page = board.closest("[data-assigned]") ?? document;
    const saving = findAll(page, "hanoi-board[data-save]").filter((other) => !other.closest("[data-problem]"));
    const place = saving.indexOf(board);
    // A page's key is the same in every language.
    this.#board = [document.documentElement.dataset.page, place, variant, from, to].join(" ");
    this.saves = place >= 0;
    const assigned = assignedOf(board);
    const lasting = assigned ? gamesIn(assignedStore(assigned, "games", { empty: [] })) : storedGames;
    this.#games = this.saves ? lasting : gamesIn(new Store({ empty: [] }, inMemory(), () => {}));
    this.#inheritsFirstGame = this.saves && main !== undefined && mode !== "embed";
  }

  /** This board's games. Reads storage each time, since another window may have changed it. */
  all(): SavedGame[] {
    const games = this.#games.values().filter(({ board }) => board === this.#board);
    const first = this.#inheritsFirstGame && firstGameStore.read();
    if (!isFirstGame(first) || games.some(({ id }) => id === FIRST_GAME_ID)) return games;
    return [...games, { ...first, id: FIRST_GAME_ID, board: this.#board, standard: true, visit: false, shared: false }];
  }

  find(id: string | undefined): SavedGame | undefined {
    return id === undefined ? undefined : this.all().find((game) => game.id === id);
  }

  /** The number of games with any move, on every board. */
  get count(): number {
    return storedGames.values().filter(({ transcript }) => transcript).length;
  }

  /** Saves this game as the newest. */
  put(game: Omit<SavedGame, "board">): void {
    const saved = { ...game, board: this.#board };
    const others = this.#games.values().filter(({ id }) => id !== game.id);
    const dropped = overLimits([saved, ...others]).map(({ id }): [string, undefined] => [id, undefined]);
    this.#games.setAll([...dropped, [game.id, saved]]);
    if (game.id === FIRST_GAME_ID && gamesStore.isSaved) firstGameStore.erase();
  }

  /** Updates a game's time, without making it the newest. */
  setTime(id: string, milliseconds: number): void {
    const game = this.#games.get(id);
    if (game) this.#games.amend(id, { ...game, milliseconds });
  }

  /** Erases this board's games. */
  clear(): void {
    this.#games.delete(this.all().map(({ id }) => id));
    if (this.#inheritsFirstGame) firstGameStore.erase();
  }

  /** Erases the games of every board. */
  erase(): void {
    this.clear();
    gamesStore.erase();
    firstGameStore.erase();
  }
}

/** The games to drop to meet the limits. Old finished, empty or superseded ones go first. The newest two are kept. */
function overLimits(games: SavedGame[]): SavedGame[] {
  const dropped = [];
  const letters = () => games.reduce((sum, { transcript }) => sum + transcript.length, 0);
  const name = ({ board, variant, from, to, shared }: SavedGame) => [board, variant, from, to, shared].join();
  while (games.length > 2 && (games.length > MOST_GAMES || letters() > MOST_LETTERS)) {
    const names = games.map(name);
    const isSpare = (game: SavedGame, index: number) => !isUnderWay(game) || names.indexOf(name(game)) < index;
    const spare = games.map(isSpare).lastIndexOf(true);
    dropped.push(...games.splice(spare < 2 ? -1 : spare, 1));
  }
  return dropped;
}
