// <hanoi-induction>: the induction step, played with the n − 1 smaller discs as one block.

import { type BlockState, Blocks, type Peg } from "wasm:lessons";
import { create } from "../lib/dom";
import { onPress, part } from "../lib/parts";
import { type Key, t } from "../lib/strings";
import { listenToDrags } from "./induction-drag";
import { PEGS, placePieces } from "./induction-pieces";
import { Lesson } from "./lesson";

/** Replacement strings for a reader who has not found the formula yet. */
const PLAIN: Partial<Record<Key, Key>> = {
  "lessons.induction.start": "lessons.induction.plain.start",
  "lessons.induction.moved_block": "lessons.induction.plain.moved_block",
  "lessons.induction.shortest": "lessons.induction.plain.shortest",
};

export class Induction extends Lesson {
  #game: Blocks | undefined;

  protected listen(): void {
    for (const peg of PEGS) onPress(part(this, peg), () => this.#touch(peg), this.signal);
    part(this, "stage").addEventListener("keydown", (event) => this.#press(event), { signal: this.signal });
    listenToDrags(part(this, "stage"), { lifted: () => this.#lifted, touch: (peg) => this.#touch(peg) }, this.signal);
    onPress(part(this, "again"), () => this.begin(this.discs), this.signal);
    onPress(
      part(this, "more"),
      () => {
        this.discs += 1;
        part(this, "A").focus();
      },
      this.signal,
    );
  }

  protected begin(discs: number): void {
    this.#game?.free();
    this.#game = Blocks.start(discs);
    part(this, "layers").innerHTML = this.#game?.layers() ?? "";
    this.#draw();
  }

  /** The same keys as the board: 1, 2 and 3 touch a peg, and Escape puts the piece back. */
  #press(event: KeyboardEvent): void {
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    const peg = event.key === "Escape" ? this.#lifted : PEGS[Number(event.key) - 1];
    if (peg) this.#touch(peg);
  }

  /** The peg whose piece is in the air. */
  get #lifted(): Peg | undefined {
    const state = this.#game?.state();
    return state?.lifted && state[state.lifted].peg;
  }

  #touch(peg: Peg): void {
    this.#game?.touch(peg);
    this.#draw(peg);
  }

  /** Draws the game, and describes the result of touching `peg`. */
  #draw(peg?: Peg): void {
    if (!this.#game) return;
    const state = this.#game.state();
    const { largest, block, lifted, won, moves, minimum } = state;
    const n = this.discs;
    const formulas = { block: formula(n - 1), tower: formula(n) };

    placePieces(part(this, "layers"), [largest, block], lifted);
    for (const name of PEGS) {
      part(this, name).setAttribute("aria-label", describePeg(name, state, n));
      part(this, name).classList.toggle("loaded", !won && [largest.peg, block.peg].includes(name));
    }
    this.#drawSum(state);
    part(this, "more").hidden = !won || moves !== minimum || n === this.mostDiscs;
    const usual = remark(state);
    const key = this.classList.contains("plain") ? (PLAIN[usual] ?? usual) : usual;
    this.say(t(key, { n, smaller: n - 1, count: block.price, moves, minimum, peg, ...formulas }));
    // Tells a discovery path that this task is done.
    if (won && moves === minimum) this.dispatchEvent(new Event("task-done", { bubbles: true }));
  }

  /** `2 × 7 + 1 = 15`, with a label under each term. */
  #drawSum({ largest, block, moves }: BlockState): void {
    const term = (name: "block" | "largest" | "total", value: string) => {
      const label = t(`lessons.induction.${name}`, { n: this.discs, count: moves });
      return create("span", { class: name }, create("b", {}, value), " ", create("small", {}, label));
    };
    part(this, "sum").replaceChildren(
      term("block", `${block.carried} × ${block.price}`),
      " + ",
      term("largest", `${largest.carried}`),
      " = ",
      term("total", `${moves}`),
    );
  }
}

function remark({ touch, won, moves, minimum }: BlockState): Key {
  if (won) return moves === minimum ? "lessons.induction.shortest" : "lessons.induction.longer";
  if (!touch) return "lessons.induction.start";
  return "piece" in touch ? `lessons.induction.${touch.kind}_${touch.piece}` : `lessons.induction.${touch.kind}`;
}

/** `2⁴ − 1`, never broken across lines. */
function formula(discs: number): string {
  return `2${"⁰¹²³⁴⁵⁶⁷⁸⁹"[discs]}\u00a0−\u00a01`;
}

function describePeg(peg: Peg, { largest, block }: BlockState, n: number): string {
  const pieces = [largest, block].filter((piece) => piece.peg === peg);
  const names = pieces.map(({ name }) => t(`lessons.induction.${name}`, { n }));
  return t("lessons.induction.peg", { peg, pieces: names.join(", ") || t("lessons.induction.bare") });
}
