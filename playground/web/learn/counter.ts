// <hanoi-counter>: the move's number in binary, and in Gray code if the template has that row.

import { type Tick, ticks } from "wasm:lessons";
import { create, find } from "../lib/dom";
import { optionalPart, part } from "../lib/parts";
import { t } from "../lib/strings";
import { SteppedLesson } from "./stepped-lesson";

export class Counter extends SteppedLesson<Tick> {
  protected stepsFor(discs: number): Tick[] {
    const headings = Array.from({ length: discs }, (_, column) => {
      const disc = discs - column;
      return create("th", { scope: "col" }, create("span", { class: `disc-${disc}` }, String(disc)));
    });
    fillRow(part(this, "headings"), headings);
    return ticks(discs);
  }

  protected draw({ binary, gray, step }: Tick): void {
    const cell = (bit: number, column: number) => {
      const disc = this.discs - column;
      const look = disc === step?.disc ? `moved disc-${disc}` : bit ? "on" : "";
      return create("td", {}, create("span", { class: look }, String(bit)));
    };
    const grayRow = optionalPart(this, "gray");
    fillRow(part(this, "binary"), binary.map(cell));
    if (grayRow) fillRow(grayRow, gray.map(cell));

    const code = grayRow ? "gray" : "binary";
    const bits = (grayRow ? gray : binary).join("");
    if (step) this.say(t(`lessons.counter.${code}`, { ...step, move: this.index, bits }));
    else this.say(t("lessons.counter.start"));
  }
}

/** Replaces the row's cells, except its heading. */
function fillRow(row: HTMLElement, cells: HTMLElement[]): void {
  row.replaceChildren(find(row, "th"), ...cells);
}
