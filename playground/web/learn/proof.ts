// <hanoi-proof>: the reader taps the lines of a proof in order, and each wrong one gets its own reply.

import { judgeLine } from "wasm:discovery";
import { findAll } from "../lib/dom";
import { onPress, part } from "../lib/parts";
import { t } from "../lib/strings";
import { Task } from "./task";

export class Proof extends Task {
  protected listen(): void {
    for (const card of this.#cards) onPress(card, () => this.#choose(card), this.signal);
  }

  protected resume(): void {
    this.#draw();
    this.say(
      t(this.#isComplete ? "discovery.proof.last" : "discovery.proof.start"),
      this.#isComplete ? "right" : "plain",
    );
  }

  get #cards(): HTMLElement[] {
    return findAll(this, "button[data-line]");
  }

  get #lines(): number {
    return Number(this.dataset.lines);
  }

  get #placed(): number {
    return Math.min(this.recall() ?? 0, this.#lines);
  }

  get #isComplete(): boolean {
    return this.#placed === this.#lines;
  }

  #choose(card: HTMLElement): void {
    const { fit } = judgeLine(this.#lines, this.#placed, Number(card.dataset.line));
    const fits = fit === "next" || fit === "last";
    const reply = t(`discovery.proof.${fit}`);
    this.say(fits ? reply : card.dataset.reply || reply, fits ? "right" : "wrong");
    if (fits) this.note(this.#placed + 1);
    this.#draw(fits ? undefined : card);
    part(this, "words").scrollIntoView({ block: "nearest" });
  }

  #draw(refused?: HTMLElement): void {
    for (const [line, item] of findAll(part(this, "placed"), "li").entries()) item.hidden = line >= this.#placed;
    for (const card of this.#cards) {
      card.toggleAttribute("data-refused", card === refused);
      this.display(card, !this.#isComplete && Number(card.dataset.line) >= this.#placed);
    }
    if (this.#isComplete) this.finish();
  }
}
