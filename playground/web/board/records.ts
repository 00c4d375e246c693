// The best result for each variant and size.

import { isCount } from "../lib/checks";
import { openStore } from "../lib/storage/local";
import type { Model } from "./model";
import { isEmbed } from "./parts";

type Best = [moves: number, takenBack: number, milliseconds: number];

function isBest(value: unknown): value is Best {
  return Array.isArray(value) && value.length === 3 && value.every(isCount);
}

const store = openStore("records", { empty: {}, isQuiet: isEmbed });
/** By variant and size: `classic/3`. */
const bests = store.collection(isBest);

export class Records {
  /** Whether the last move won the game with the best result so far, and that result was saved. */
  isNew = false;
  readonly #model: Model;

  constructor(model: Model, saves: boolean) {
    this.#model = model;
    model.listen((cause) => {
      if (cause === "setup") this.isNew = false;
      if (cause === "move") this.isNew = model.view.won && saves && this.#offer();
    });
  }

  /** The best result at this size. Undefined for a non-standard puzzle, whose results are not comparable. */
  get best(): Best | undefined {
    const { standard, discs } = this.#model.view;
    return standard ? this.ofSize(discs) : undefined;
  }

  /** The number of records, across all variants and sizes. */
  get count(): number {
    return bests.all().size;
  }

  /** The best result at this size, in the current variant. */
  ofSize(discs: number): Best | undefined {
    return bests.get(`${this.#model.view.variant}/${discs}`);
  }

  erase(): void {
    store.erase();
  }

  #offer(): boolean {
    const { view, game, clock, shared } = this.#model;
    if (!view.standard || view.helped || shared) return false;
    const known = this.best;
    if (known && !game.beats(clock.milliseconds, ...known)) return false;
    bests.set(`${view.variant}/${view.discs}`, [view.moves, view.undone, clock.milliseconds]);
    return store.isSaved;
  }
}
