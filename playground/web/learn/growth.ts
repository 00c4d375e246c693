// <hanoi-growth>: a bet on how long the largest tower takes, and then a slider that adds discs to a graph.

import { findAll, setText } from "../lib/dom";
import { onPress, part } from "../lib/parts";
import { t } from "../lib/strings";
import { drawChart, type Scale } from "./growth-chart";
import { Task } from "./task";

/** The slider's first value: the largest size that a reader of the path has already met. */
const FIRST_SIZE = 5;

export class Growth extends Task {
  #scale: Scale = "plain";

  protected listen(): void {
    for (const [index, bet] of findAll(part(this, "bets"), "button").entries()) {
      onPress(
        bet,
        () => {
          this.note(index);
          this.#draw();
          this.#slider.focus({ preventScroll: true });
        },
        this.signal,
      );
    }
    for (const scale of ["plain", "log"] as const) {
      onPress(
        part(this, scale),
        () => {
          this.#scale = scale;
          this.#draw();
        },
        this.signal,
      );
    }
    this.#slider.addEventListener("input", () => this.#draw(), { signal: this.signal });
  }

  protected resume(): void {
    const wasDone = this.recall(this.#doneNote) !== undefined;
    this.#slider.value = wasDone ? this.#slider.max : `${FIRST_SIZE}`;
    this.#scale = wasDone ? "log" : "plain";
    this.#draw();
  }

  get #slider(): HTMLInputElement {
    return part(this, "slider");
  }

  get #doneNote(): string {
    return `${this.dataset.task}-done`;
  }

  #draw(): void {
    const marks = findAll<SVGGElement>(this, "[data-mark]");
    const bet = marks[this.recall() ?? -1];
    this.display(part(this, "bets"), !bet);
    this.display(part(this, "graph"), Boolean(bet));
    if (!bet) {
      this.say("");
      return;
    }

    const discs = this.#slider.valueAsNumber;
    const { count = "0", time = "" } = findAll<SVGElement>(this, "[data-count]")[discs - 1]?.dataset ?? {};
    setText(part(this, "discs"), t("discovery.growth.discs", { count: discs }));
    setText(part(this, "time"), time);
    setText(part(this, "total"), t("discovery.growth.moves", { count: BigInt(count) }));
    this.#slider.setAttribute("aria-valuetext", `${part(this, "discs").textContent}: ${time}`);
    for (const mark of marks) mark.toggleAttribute("data-bet", mark === bet);
    for (const scale of ["plain", "log"]) part(this, scale).setAttribute("aria-pressed", `${scale === this.#scale}`);
    drawChart(part(this, "chart"), discs, this.#scale);
    this.#narrate(discs, Number(bet.dataset.discs));
  }

  #narrate(discs: number, betEnds: number): void {
    const last = Number(this.#slider.max);
    if (discs < last) {
      this.say(t(discs < betEnds ? "discovery.growth.drag" : "discovery.growth.passed", { discs: betEnds, last }));
    } else if (this.#scale === "plain") {
      this.say(t("discovery.growth.wall", { discs: betEnds }));
    } else {
      this.say(t("discovery.growth.line"), "right");
      this.note(1, this.#doneNote);
      this.finish();
    }
  }
}
