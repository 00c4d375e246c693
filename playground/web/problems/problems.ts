// <hanoi-problems>: makes the static problems interactive, and saves the reader's progress.

import { create, findAll } from "../lib/dom";
import type { ProblemChange } from "../lib/problems";
import { Widget } from "../lib/widget";
import { loadApi } from "./api";
import { findProblem, problemOf, versionOf } from "./bank";
import { solutionBox } from "./help";
import { freshState, PROGRESS_ERASED, readProgress, store, writeProgress } from "./progress";
import { View } from "./view";

export class ProblemsElement extends Widget {
  /** How other scripts reach the bank. */
  static loadApi = loadApi;
  /** By the problem's key. */
  readonly #views = new Map<string, View>();

  protected override async load(): Promise<void> {
    await loadApi();
  }

  protected start(signal: AbortSignal): void {
    this.addEventListener("problem-change", ({ detail }) => remember(detail, this), { signal });
    this.addEventListener("problem-change", ({ detail }) => updatePrintedAnswer(detail), { signal });
    addEventListener(PROGRESS_ERASED, ({ detail }) => this.#showEach((key) => detail.includes(key)), { signal });
    store.follow(() => this.#showEach((key) => this.#isOutdated(key)), signal);
    this.#showEach(() => true);
  }

  /** Whether another tab has changed the answer, which typing here would then overwrite. */
  #isOutdated(key: string): boolean {
    const saved = readProgress(key, problemOf(key).fingerprint, this)?.state ?? freshState();
    return JSON.stringify(saved) !== JSON.stringify(this.#views.get(key)?.state);
  }

  #showEach(isWanted: (key: string) => boolean): void {
    for (const shown of findAll(this, ":scope > [data-problem]")) {
      const problem = findProblem(shown.dataset.problem ?? "");
      if (!problem || !isWanted(problem.key)) continue;
      const { key, title, fingerprint, count } = problem;
      const saved = readProgress(key, fingerprint, this);
      const resumed = saved && saved.version < count ? saved : undefined;
      const version = resumed?.version ?? 0;
      // On paper, this points to the problem's answer at the end of the page.
      shown.after(...findAll(shown, ".answer-mark"));
      // Reuse the generator's markup if it is still there. It shows the first version, and has no `data-mode`.
      const isStill = version === 0 && !shown.dataset.mode;
      const element = isStill ? shown : create("div");
      if (!isStill) shown.replaceWith(element);
      const view = new View(element, {
        key,
        version,
        state: resumed?.state,
        mode: "practice",
        title: this.hasAttribute("data-titles") ? title : undefined,
        asksIfDone: true,
        another: this.hasAttribute("data-another"),
      });
      this.#views.set(key, view);
    }
  }
}

function remember({ key, version, cause, state }: ProblemChange, widget: Element): void {
  if (cause === "resume") return;
  const { fingerprint } = problemOf(key);
  const done = state.right || (cause !== "done" && readProgress(key, fingerprint, widget)?.done === true);
  writeProgress(key, { fingerprint, version, state, done }, widget);
}

/** The answer at the end of the page is that of the first version, until another is shown. */
function updatePrintedAnswer({ key, version, cause }: ProblemChange): void {
  if (cause !== "version" && cause !== "resume") return;
  for (const answer of findAll(document, ".answers [data-answers]").filter(({ dataset }) => dataset.answers === key)) {
    answer.replaceChildren(...findAll(solutionBox(versionOf(key, version)), ":scope > :not(summary)"));
  }
}
