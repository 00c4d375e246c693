// <hanoi-findings>: a table of the fewest moves. It ticks those that the reader found, and tests their formula on each.

import { findAll, setText } from "../lib/dom";
import { part } from "../lib/parts";
import { loadProblems, type ProblemChange } from "../lib/problems";
import { t } from "../lib/strings";
import { NOTED, settledNote, Task } from "./task";

/** A longer value would stretch the table off a phone's screen. */
const LONGEST_VALUE = 4;

export class Findings extends Task {
  protected listen(): void {
    document.addEventListener(NOTED, () => this.resume(), { signal: this.signal });
    this.nextElementSibling?.addEventListener("problem-change", (event) => this.#followPrediction(event), {
      signal: this.signal,
    });
    if (this.dataset.formula) this.#followFormula(this.dataset.formula);
  }

  protected resume(): void {
    for (const cell of findAll(part(this, "fewest"), "td[data-discs]")) {
      const isOwn = Boolean(this.recall(settledNote(Number(cell.dataset.discs))));
      cell.toggleAttribute("data-own", isOwn);
      if (cell.dataset.secret) setText(cell, isOwn ? cell.dataset.secret : "?");
    }
  }

  /** Replaces the question mark with its value once the problem under the table is answered correctly. */
  #followPrediction(event: Event): void {
    const asked = this.querySelector<HTMLElement>("[data-secret]");
    const { state } = (event as CustomEvent<ProblemChange>).detail;
    if (asked && state.right) this.note(1, settledNote(Number(asked.dataset.discs)));
  }

  async #followFormula(key: string): Promise<void> {
    const { signal } = this;
    // If loading fails, the problem that asks for the formula shows the error.
    const problems = await loadProblems().catch(() => undefined);
    if (!problems || signal.aborted) return;
    const tryOut = (formula: string) => this.#drawValues((discs) => problems.formulaAt(formula, discs));
    this.parentElement?.addEventListener(
      "problem-change",
      ({ detail }) => detail.key === key && tryOut(detail.state.draft),
      { signal },
    );
    tryOut(problems.progress.read(key, this)?.state.draft ?? "");
  }

  #drawValues(valueAt: (discs: number) => string | undefined): void {
    const fewest = findAll(part(this, "fewest"), "td[data-discs]");
    for (const [index, cell] of findAll(part(this, "formula"), "td[data-discs]").entries()) {
      const value = valueAt(Number(cell.dataset.discs));
      const [number, remark] = cell.children;
      const fit = value === undefined ? "none" : value === fewest[index]?.textContent ? "same" : "different";
      cell.dataset.fit = fit;
      setText(number ?? null, value === undefined ? "–" : value.length > LONGEST_VALUE ? "…" : value);
      setText(remark ?? null, fit === "none" ? "" : t(`discovery.findings.${fit}`));
    }
  }
}
