// The best result for each variant and size.

import { isCount, isObject, openStore } from "../lib/storage";
import type { Model } from "./model";

type Best = [moves: number, takenBack: number, milliseconds: number];

/** By variant and size: `classic/3`. */
type Table = Record<string, Best>;

function isTable(value: unknown): value is Table {
  const isBest = (best: unknown) => Array.isArray(best) && best.length === 3 && best.every(isCount);
  return isObject(value) && Object.values(value).every(isBest);
}

const store = openStore("records", 1, isTable);

export class Records {
  /** Whether the last move won the game with the best result so far, and the browser has kept it. */
  isNew = false;
  readonly #model: Model;

  constructor(model: Model, saves: boolean) {
    this.#model = model;
    model.listen((cause) => {
      if (cause === "setup") this.isNew = false;
      if (cause === "move") this.isNew = model.view.won && saves && this.#offer();
    });
  }

  /** Nothing for a puzzle other than the usual one, whose results do not compare. */
  get best(): Best | undefined {
    const { standard, discs } = this.#model.view;
    return standard ? this.ofSize(discs) : undefined;
  }

  /** In the variant that is on the board. */
  ofSize(discs: number): Best | undefined {
    return store.read()?.[`${this.#model.view.variant}/${discs}`];
  }

  erase(): void {
    store.erase();
  }

  #offer(): boolean {
    const { view, game, clock, shared } = this.#model;
    if (!view.standard || view.helped || shared) return false;
    const known = this.best;
    if (known && !game.beats(clock.milliseconds, ...known)) return false;
    const best: Best = [view.moves, view.undone, clock.milliseconds];
    return store.write({ ...store.read(), [`${view.variant}/${view.discs}`]: best });
  }
}
