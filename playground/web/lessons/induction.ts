// <hanoi-induction>: the induction step, played with the n − 1 smaller discs as one block.

import { Blocks } from "wasm:lessons";
import { create } from "../lib/dom";
import { t } from "../lib/strings";
import { type BlockState, blockState, PEGS, type Piece } from "./engine";
import { Lesson } from "./lesson";
import { placePieces } from "./pieces";

export class Induction extends Lesson {
  #game: Blocks | undefined;
  #lifted: Piece | undefined;

  protected listen(): void {
    for (const peg of PEGS) this.onClick(this.named(peg), () => this.#touch(peg));
    this.named("stage").addEventListener("keydown", (event) => this.#press(event), { signal: this.signal });
    this.onClick(this.named("again"), () => this.begin(this.discs));
    this.onClick(this.named("more"), () => {
      this.discs += 1;
      this.named("A").focus();
    });
  }

  protected begin(discs: number): void {
    this.#game?.free();
    this.#game = Blocks.start(discs);
    this.#lifted = undefined;
    this.named("layers").innerHTML = this.#game?.layers() ?? "";
    this.#draw("start");
  }

  /** The same keys as the board: 1, 2 and 3 touch a peg, and Escape puts the piece back. */
  #press(event: KeyboardEvent): void {
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    const peg = event.key === "Escape" ? this.#lifted?.peg : PEGS[Number(event.key) - 1];
    if (peg) this.#touch(peg);
  }

  #touch(peg: string): void {
    if (!this.#game) return;
    const { pieces, best } = blockState(this.#game);
    const held = this.#lifted;
    if (!best) return;
    if (!held) {
      this.#lifted = pieces.find((piece) => piece.peg === peg && piece.free);
      this.#draw(this.#lifted ? `lifted_${this.#lifted.name}` : "empty", peg);
      return;
    }
    this.#lifted = undefined;
    if (held.peg === peg) {
      this.#draw("returned", peg);
    } else if (this.#game.play(held.peg, peg)) {
      this.#draw(best.from === held.peg && best.to === peg ? `moved_${held.name}` : "detour", peg);
    } else {
      this.#draw("refused", peg);
    }
  }

  /** Shows the game, and says `remark` unless it is over. */
  #draw(remark: string, peg = ""): void {
    if (!this.#game) return;
    const state = blockState(this.#game);
    const { pieces, best, moves, minimum } = state;
    const [n, price] = [this.discs, pieces[1].price];
    const shortest = !best && moves === minimum;
    const sentence = best ? remark : shortest ? "shortest" : "longer";
    const blanks = { n, smaller: n - 1, count: price, moves, minimum, peg, block: formula(n - 1), tower: formula(n) };

    placePieces(this.named("layers"), pieces, this.#lifted);
    for (const name of PEGS) this.named(name).ariaLabel = describePeg(name, state, n);
    this.#drawSum(state);
    this.named("more").hidden = !shortest || n === this.mostDiscs;
    this.say(t(`lessons.induction.${sentence}`, blanks));
  }

  /** `2 × 7 + 1 = 15`, each term over the name of what it pays for. */
  #drawSum({ pieces: [largest, block], moves }: BlockState): void {
    const term = (name: string, value: string) => {
      const label = t(`lessons.induction.${name}`, { n: this.discs, count: moves });
      return create("span", { class: name }, create("b", {}, value), " ", create("small", {}, label));
    };
    this.named("sum").replaceChildren(
      term("block", `${block.carried} × ${block.price}`),
      " + ",
      term("largest", `${largest.carried}`),
      " = ",
      term("total", `${moves}`),
    );
  }
}

/** `2⁴ − 1`, never broken across lines. */
function formula(discs: number): string {
  return `2${"⁰¹²³⁴⁵⁶⁷⁸⁹"[discs]}\u00a0−\u00a01`;
}

function describePeg(peg: string, { pieces }: BlockState, n: number): string {
  const names = pieces.filter((piece) => piece.peg === peg).map(({ name }) => t(`lessons.induction.${name}`, { n }));
  return t("lessons.induction.peg", { peg, pieces: names.join(", ") || t("lessons.induction.bare") });
}
