// A lab's task or a path, as a question of homework. Its widgets report to it, and it keeps their data.

import type { Assigned, AssignedElement, Deed } from "../lib/assigned";
import { create, findAll, setText } from "../lib/dom";
import { LONGEST_HANDED_IN, readSource } from "../lib/lab";
import type { Activity, Problem, ProblemState, Problems, ProblemView } from "../lib/problems";
import { loadScript } from "../lib/scripts";
import { t } from "../lib/strings";

/** Bubbles from the question whenever its answer or its data changes. */
export const ACTIVITY_CHANGE = "activity-change";

const UNTOUCHED: ProblemState = {
  draft: "",
  first: "",
  last: "",
  attempts: 0,
  hints: 0,
  solution: false,
  right: false,
};

export interface ActivityOptions {
  problem: Problem;
  activity: Activity;
  title: string;
  isQuiz: boolean;
  state: ProblemState | undefined;
  stores: Record<string, unknown>;
}

export class ActivityQuestion implements ProblemView, Assigned {
  readonly element: HTMLElement;
  readonly key: string;
  readonly isQuiz: boolean;
  state: ProblemState;
  /** What its widgets would store on the device, by the store's name. */
  stores: Record<string, unknown>;
  /** The answer that was last run, so that running it again is no new attempt. */
  #tried: string | undefined;

  /** Puts the question at the end of `host`. */
  constructor(host: HTMLElement, options: ActivityOptions, problems: Problems) {
    const { problem, activity, title, isQuiz } = options;
    this.key = problem.key;
    this.isQuiz = isQuiz;
    this.state = options.state ?? UNTOUCHED;
    this.stores = options.stores;
    this.element = create(
      "div",
      { class: "problem activity-question", "data-activity": problem.key },
      create("h3", { class: "problem-title" }, `${title}: ${problem.title}`),
      create("p", { class: "activity-note" }, t(`homework.activity.${activity.kind}`)),
    );
    host.append(this.element);
    // A quiz that was handed in is removed at once, and needs no script.
    queueMicrotask(() => this.element.isConnected && this.#start(activity, problems));
  }

  /** Whether it is a program that a receipt cannot hold. */
  get isTooLong(): boolean {
    return (readSource(this.state.last)?.code.length ?? 0) > LONGEST_HANDED_IN;
  }

  /** The answer is always what the widget shows. */
  submit(): boolean {
    return true;
  }

  read(store: string): unknown {
    return this.stores[store];
  }

  write(store: string, value: unknown): void {
    this.stores = { ...this.stores, [store]: value };
    this.#announce();
  }

  report(deed: Deed): void {
    this.state = { ...this.state, ...this.#changesFor(deed) };
    this.#announce();
  }

  /** The first answer follows the last, since a second copy of a program would double the receipt. */
  #changesFor(deed: Deed): Partial<ProblemState> {
    const { last, attempts, hints, solution, answeredFirst } = this.state;
    if (deed.kind === "hint") return { hints: Math.max(hints, deed.number) };
    if (deed.kind === "solution") return solution ? {} : { solution: true, answeredFirst: last !== "" };
    if (deed.kind === "attempt") {
      const isNew = last !== "" && last !== this.#tried;
      this.#tried = last;
      return isNew ? { attempts: attempts + 1 } : {};
    }
    const { text } = deed;
    return text === last
      ? {}
      : { draft: text, first: text, last: text, ...(answeredFirst && { answeredFirst: false }) };
  }

  #announce(): void {
    this.element.dispatchEvent(new Event(ACTIVITY_CHANGE, { bubbles: true }));
  }

  async #start({ markup, scripts }: Activity, problems: Problems): Promise<void> {
    const notice = this.element.appendChild(create("p", { role: "status" }, t("homework.activity.loading")));
    try {
      await Promise.all(scripts.map(loadScript));
    } catch {
      setText(notice, t("homework.activity.failed"));
      return;
    }
    const body = problems.html(markup);
    // A page's main board would write its game over the assignment's link.
    for (const board of findAll(body, "hanoi-board[data-main]")) board.removeAttribute("data-main");
    const holder: AssignedElement = Object.assign(create("div", { "data-assigned": "" }, body), { assigned: this });
    notice.replaceWith(holder);
  }
}
