// One student's work on one assignment: their own versions of its problems, saved as they answer.

import { isObject } from "../lib/checks";
import type { Problems, ProblemView } from "../lib/problems";
import { t } from "../lib/strings";
import { ActivityQuestion } from "./activity-question";
import { type Assignment, type Item, identityOf, keyOf, keysOf } from "./assignment";
import { showQuestion } from "./own-question";
import type { Receipt } from "./receipt";
import { saveWork, type Work, workOn } from "./work";

export class Sitting {
  readonly student: string;
  finished: boolean;
  readonly #identity: string;
  readonly #begunAs: string | undefined;
  readonly #views: ProblemView[];
  /** The items as this page last loaded or saved them. */
  #settled: string;

  /** Renders the problems into `host`, and restores this student's saved answers. */
  constructor(
    readonly assignment: Assignment,
    readonly name: string,
    readonly problems: Problems,
    host: HTMLElement,
  ) {
    this.student = problems.nameKey(name);
    this.#identity = identityOf(assignment, problems);
    const saved = this.#saved();
    this.#begunAs = saved?.begunAs;
    const isUnchanged = (item: Item, index: number) => saved?.items[index]?.fingerprint === this.#fingerprint(item);
    this.finished = saved?.finished === true && assignment.items.every(isUnchanged);

    host.replaceChildren();
    this.#views = assignment.items.map((item, index) => {
      const kept = saved?.items[index]?.state;
      const state = isUnchanged(item, index) && problems.isState(kept) ? kept : undefined;
      const title = t("homework.question", { number: index + 1, count: assignment.items.length });
      const key = keyOf(item, problems);
      const problem = problems.find(key);
      if (problem?.activity) {
        const stores = state && saved?.items[index]?.stores;
        const options = { problem, activity: problem.activity, title, state, isQuiz: assignment.mode === "quiz" };
        return new ActivityQuestion(host, { ...options, stores: isObject(stores) ? stores : {} }, problems);
      }
      const version = problems.versionForName(assignment.code, this.#begunAs ?? name, key);
      if ("question" in item && !item.expected) {
        return showQuestion(host, title, problems.html(problems.version(key, version).statement), state?.draft ?? "");
      }
      return problems.show(host, { key, version, mode: assignment.mode, state, title, titleLevel: 3 });
    });
    this.#settled = JSON.stringify(this.#work().items);
    if (this.isClosed) host.replaceChildren();
  }

  /** Whether it is a quiz that has been handed in, and so takes no more changes. */
  get isClosed(): boolean {
    return this.finished && this.assignment.mode === "quiz";
  }

  /** How many questions have an answer, checked or only typed. */
  get answered(): number {
    return this.#views.filter(({ state }) => state.draft.trim()).length;
  }

  get isStored(): boolean {
    return this.#saved() !== undefined;
  }

  /** Whether this page has changed anything. A widget that starts late must not save old work over another tab's. */
  get hasChanged(): boolean {
    return JSON.stringify(this.#work().items) !== this.#settled;
  }

  /** Whether the answers on the page are those that are stored. */
  get isSaved(): boolean {
    const progress = (work?: Work) => JSON.stringify([work?.finished, work?.items]);
    return progress(this.#saved()) === progress(this.#work());
  }

  /** Whether an answer, or the help that it had, differs from what is stored. Turning to a path's next step does not. */
  get hasNewAnswers(): boolean {
    const states = (work?: Work) => JSON.stringify(work?.items.map((item) => item?.state));
    return states(this.#saved()) !== states(this.#work());
  }

  /** The numbers of the questions whose programs a receipt cannot hold. */
  get tooLong(): number[] {
    return this.#views.flatMap((view, index) =>
      view instanceof ActivityQuestion && view.isTooLong ? [index + 1] : [],
    );
  }

  /** Submits every typed answer. Returns the numbers of the questions whose answers cannot be parsed. */
  submit(): number[] {
    return this.#views.flatMap((view, index) => (view.submit() ? [] : [index + 1]));
  }

  receipt(): Receipt {
    const { name, assignment, problems } = this;
    const answers = this.#views.map(({ state }) => state);
    return { name, begunAs: this.#begunAs, assignment, fingerprint: problems.fingerprint(keysOf(assignment)), answers };
  }

  save(): void {
    const work = this.#work();
    this.#settled = JSON.stringify(work.items);
    saveWork(work);
  }

  #work(): Work {
    const { student, name, finished } = this;
    const items = this.#views.map((view, index) => {
      const fingerprint = this.#fingerprint(this.assignment.items[index] as Item);
      return { fingerprint, state: view.state, ...(view instanceof ActivityQuestion && { stores: view.stores }) };
    });
    const { className } = this.assignment;
    return { assignment: this.#identity, student, name, begunAs: this.#begunAs, className, finished, items };
  }

  #saved(): Work | undefined {
    return workOn(this.#identity).find((work) => work.student === this.student);
  }

  #fingerprint(item: Item): string {
    return "key" in item ? this.problems.fingerprint([item.key]) : "";
  }
}
