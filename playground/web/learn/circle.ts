// <hanoi-circle>: points are added to a circle one by one, and the reader predicts the pieces that the last one makes.

import { findAll, prefersReducedMotion, setText } from "../lib/dom";
import { readCount } from "../lib/numbers";
import { onPress, part } from "../lib/parts";
import { formatNumber, t } from "../lib/strings";
import { Task } from "./task";

const LARGEST_GUESS = 9999n;
/** Milliseconds between pieces as they are counted. The last picture is counted slowly, for suspense. */
const QUICK = 45;
const SLOW = 110;

export class Circle extends Task {
  #points = 1;

  protected listen(): void {
    onPress(
      part(this, "add"),
      () => {
        this.#show(this.#points + 1);
        this.#count(QUICK);
      },
      this.signal,
    );
    // A sandboxed frame submits no form, but Enter still clicks its button.
    part(this, "cut").addEventListener("click", (event) => this.#guess(event), { signal: this.signal });
  }

  protected override reset(): void {
    part<HTMLFormElement>(this, "guess").reset();
  }

  protected resume(): void {
    const guess = this.recall();
    this.#show(guess === undefined ? 1 : this.#frames.length);
    if (guess !== undefined) this.#conclude(guess);
  }

  get #frames(): HTMLElement[] {
    return findAll(this, "[data-frame]");
  }

  /** The pieces of the picture with this many points. */
  #pieces(points: number): Element[] {
    return [...(this.#frames[points - 1]?.querySelectorAll("g") ?? [])];
  }

  #show(points: number): void {
    this.#points = points;
    const last = this.#frames.length;
    for (const [index, frame] of this.#frames.entries()) frame.toggleAttribute("data-shown", index + 1 === points);
    this.#fillTable(Math.min(points, last - 1));
    const key = points === last - 1 ? "discovery.circle.ask" : "discovery.circle.pieces";
    this.say(points === last ? t("discovery.circle.counting") : t(key, { count: this.#pieces(points).length }));
    this.display(part(this, "add"), points < last - 1);
    this.display(part(this, "guess"), points === last - 1);
  }

  #fillTable(points: number): void {
    for (const [index, cell] of findAll(this, "td").entries()) {
      setText(cell, index < points ? formatNumber(this.#pieces(index + 1).length) : "?");
      cell.toggleAttribute("data-current", index + 1 === this.#points);
    }
  }

  /** Colours the pieces one after another. */
  async #count(interval: number): Promise<void> {
    if (prefersReducedMotion()) return;
    const appear = (piece: Element, index: number) =>
      piece.animate({ opacity: [0.12, 1] }, { duration: 200, delay: index * interval, fill: "backwards" }).finished;
    await Promise.allSettled(this.#pieces(this.#points).map(appear));
  }

  async #guess(event: Event): Promise<void> {
    event.preventDefault();
    const guess = readCount(part<HTMLInputElement>(this, "number").value, LARGEST_GUESS);
    if (guess === undefined) {
      this.say(t("discovery.circle.unreadable", { limit: LARGEST_GUESS }), "wrong");
      return;
    }
    this.note(Number(guess));
    this.#show(this.#frames.length);
    await this.#count(SLOW);
    // The progress may have been erased meanwhile.
    if (this.recall() !== undefined) this.#conclude(Number(guess));
  }

  #conclude(guess: number): void {
    const count = this.#pieces(this.#points).length;
    const doubled = 2 * this.#pieces(this.#points - 1).length;
    const remark = guess === count ? "knew" : guess === doubled ? "fooled" : "other";
    this.#fillTable(this.#points);
    this.say(t(`discovery.circle.${remark}`, { guess, count, doubled }), "right");
    this.finish();
  }
}
