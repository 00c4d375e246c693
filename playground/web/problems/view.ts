// One version of a problem, to be answered. It reports what the reader does, and stores nothing.

import { create, find, findAll, setData, setText } from "../lib/dom";
import type {
  ProblemChange,
  ProblemState,
  ProblemView,
  Replaced,
  ShowOptions,
  Verdict,
  Version,
} from "../lib/problems";
import { type Key, t } from "../lib/strings";
import { problemOf, toNodes, versionOf } from "./bank";
import { type Field, LONGEST_ANSWER } from "./fields";
import { hintBox, solutionBox } from "./help";
import { KINDS } from "./kinds";
import { explain, mark, translated } from "./marking";
import { freshState, isState } from "./progress";
import { withSpokenMaths } from "./spoken-maths";

export class View implements ProblemView {
  readonly element: HTMLElement;
  state: ProblemState;
  readonly #options: ShowOptions;
  #index: number;
  #field!: Field;
  readonly #verdict = create("div", { class: "problem-verdict", role: "status" });
  readonly #help = create("div", { class: "problem-help" });
  readonly #hintButton = button("hint", "problems.hint", () => this.#openHint());
  readonly #solutionButton = button("solution", "problems.show_solution", () => this.#openSolution(true));
  readonly #doneButton = button("done", "problems.covers_guide", () => this.#toggleDone());
  readonly #undoButton = button("undo", "problems.bring_back", () => this.#bringBack());

  /** `element` must be in the page, and either empty or the generator's static markup for this version. */
  constructor(element: HTMLElement, options: ShowOptions) {
    const { key, language } = problemOf(options.key);
    this.#options = options;
    this.#index = options.version;
    this.state = options.state ? translated(key, options.version, options.state) : freshState();
    this.element = element;
    element.className = "problem";
    setData(element, { problem: key, mode: options.mode });
    if (language !== document.documentElement.lang) element.lang = language;
    this.#draw();
    this.#report("resume");
  }

  submit(): boolean {
    const draft = this.#field.read();
    const typed = [...draft.trim()].slice(0, LONGEST_ANSWER).join("");
    if (typed && this.#check()) return true;
    if (typed !== this.state.last) this.#attempt(draft, typed);
    return !typed;
  }

  get #version(): Version {
    return versionOf(this.#options.key, this.#index);
  }

  get #isQuiz(): boolean {
    return this.#options.mode === "quiz";
  }

  get #isOpen(): boolean {
    return problemOf(this.#options.key).kind === "open";
  }

  #draw(): void {
    const { title, titleLevel = 2 } = this.#options;
    const heading = title ? [create(`h${titleLevel}`, { class: "problem-title" }, title)] : [];
    const statement = this.#keepOnlyStatement();
    this.#field = this.#makeField();
    this.#help.replaceChildren();
    statement.before(...heading);
    statement.after(this.#form(), this.#undoButton, this.#verdict);
    this.#offerUndo();
    if (!this.#isQuiz) this.element.append(this.#help, this.#helpButtons());

    const { draft, last, hints, solution } = this.state;
    const verdict = last ? this.#mark(draft) : undefined;
    this.#say(verdict?.tidy === last ? verdict : undefined);
    if (this.#isQuiz) return;
    this.#help.append(...this.#version.hints.slice(0, hints).map((_, index) => hintBox(this.#version, index)));
    if (solution) this.#help.append(solutionBox(this.#version));
  }

  /** Removes all but the statement. An existing statement is reused, since the reader may be partway through it. */
  #keepOnlyStatement(): HTMLElement {
    for (const part of findAll(this.element, ":scope > :not(.problem-statement)")) part.remove();
    if (!this.element.firstElementChild) {
      this.element.append(create("div", { class: "problem-statement" }, toNodes(this.#version.statement)));
    }
    const statement = find(this.element, ".problem-statement");
    statement.tabIndex = -1;
    return statement;
  }

  #makeField(): Field {
    const problem = problemOf(this.#options.key);
    const [tidy, submit] = [(typed: string) => this.#mark(typed).tidy, () => this.#answer()];
    return KINDS[problem.kind].field({ problem, version: this.#version, draft: this.state.draft, tidy, submit });
  }

  #form(): HTMLFormElement {
    const { kind } = problemOf(this.#options.key);
    const label = t(this.#isQuiz ? "problems.save" : KINDS[kind].button);
    // A sandboxed frame cannot submit a form, so listen for the button and the Enter key directly.
    const check = create("button", { type: "button", class: "button primary", "data-action": "check" }, label);
    const form = create("form", { class: "problem-form", "data-kind": kind }, this.#field.element, check);
    const answer = () => this.#answer();
    check.addEventListener("click", answer);
    form.addEventListener("submit", (event) => event.preventDefault());
    form.addEventListener("keydown", ({ key, target, isComposing }) => {
      if (key === "Enter" && !isComposing && target instanceof HTMLInputElement) answer();
    });
    form.addEventListener("input", () => {
      this.#say(undefined);
      const draft = this.#field.read();
      const isRestart = this.#field.hasDiscarded?.(this.state.draft);
      this.#change("draft", isRestart ? { draft, replaced: [...this.#unfinished, ...this.#replaced] } : { draft });
    });
    return form;
  }

  #helpButtons(): HTMLElement {
    const row = create("div", { class: "problem-buttons" }, this.#doneButton, this.#hintButton, this.#solutionButton);
    if (this.#options.another && problemOf(this.#options.key).count > 1) {
      row.append(button("another", "problems.another", () => this.#showAnother()));
    }
    this.#offerHelp();
    return row;
  }

  /** The solution comes after the hints, or after a right answer. */
  #offerHelp(): void {
    const { hints, solution, right, last } = this.state;
    this.#doneButton.hidden = !(this.#options.asksIfDone && this.#isOpen && solution && last);
    this.#doneButton.setAttribute("aria-pressed", `${right}`);
    const count = this.#version.hints.length;
    const hasHint = hints < count && !solution && !right;
    this.#hintButton.hidden = !hasHint;
    this.#solutionButton.hidden = hasHint || solution;
    setText(this.#hintButton, count > 1 ? t("problems.hint_of", { number: hints + 1, count }) : t("problems.hint"));
  }

  #mark(typed: string): Verdict {
    return mark(this.#options.key, this.#index, typed);
  }

  #answer(): void {
    if (!this.#check()) this.#field.focus();
    else if (this.#isOpen && !this.#isQuiz && !this.state.solution) this.#openSolution(false);
    this.#verdict.scrollIntoView({ block: "nearest" });
  }

  /** False if the answer cannot be read. */
  #check(): boolean {
    const draft = this.#field.read();
    const verdict = this.#mark(draft);
    this.#say(verdict);
    if (verdict.outcome === "unreadable") return false;
    if (verdict.tidy !== this.state.last) this.#attempt(draft, verdict.tidy, this.#isQuiz ? undefined : verdict);
    return true;
  }

  /** An empty answer withdraws the last one, and is not counted as an attempt. */
  #attempt(draft: string, last: string, verdict?: Verdict): void {
    const { first, attempts, answeredFirst } = this.state;
    const right = verdict?.outcome === "right";
    const attempt = { draft, first: first || last, last, attempts: attempts + (last ? 1 : 0), right };
    this.#change("attempt", answeredFirst ? { ...attempt, answeredFirst: false } : attempt, verdict);
  }

  #say(verdict: Verdict | undefined): void {
    const isSaved = this.#isQuiz && verdict && verdict.outcome !== "unreadable";
    const outcome = isSaved ? "saved" : (verdict?.outcome ?? "");
    this.element.dataset.state = outcome === "right" || outcome === "wrong" ? outcome : "open";
    this.#verdict.dataset.outcome = outcome;
    if (!verdict) this.#verdict.replaceChildren();
    else if (isSaved) this.#verdict.replaceChildren(create("p", {}, t("problems.saved")));
    else if (verdict.reply)
      this.#verdict.replaceChildren(spoken(explain(verdict)), withSpokenMaths(toNodes(verdict.reply)));
    else this.#verdict.replaceChildren(create("p", {}, explain(verdict)));
  }

  /** Only the reader can tell whether an open answer says what its guide does. */
  #toggleDone(): void {
    this.#change("done", { right: !this.state.right });
  }

  #openHint(): void {
    this.#reveal(hintBox(this.#version, this.state.hints), true);
    this.#change("hint", { hints: this.state.hints + 1 });
  }

  #openSolution(takesFocus: boolean): void {
    this.#reveal(solutionBox(this.#version), takesFocus);
    this.#change("solution", { solution: true, answeredFirst: this.state.last !== "" });
  }

  /** Shows `box`. Its text can take the focus, so that a screen reader reads it, and since the button may be gone. */
  #reveal(box: HTMLElement, takesFocus: boolean): void {
    this.#help.append(box);
    const opening = box.querySelector<HTMLElement>("summary + *") ?? box;
    opening.tabIndex = -1;
    if (takesFocus) opening.focus();
  }

  #showAnother(): void {
    const replaced = [...this.#unfinished, ...this.#replaced];
    this.#showVersion((this.#index + 1) % problemOf(this.#options.key).count, { ...freshState(), replaced });
    this.#verdict.replaceChildren(spoken(t("problems.new_version")));
  }

  #showVersion(index: number, state: ProblemState): void {
    this.#index = index;
    this.state = state;
    this.element.replaceChildren();
    this.#draw();
    find(this.element, ".problem-statement").focus();
    this.#report("version");
  }

  /** The current answer, if it is worth keeping: not empty, and not yet right. */
  get #unfinished(): Replaced[] {
    const { replaced: _, ...state } = this.state;
    return state.draft.trim() && !state.right ? [{ version: this.#index, state }] : [];
  }

  /** The valid replaced answers. Validating them only here means that a damaged one cannot lose the current one. */
  get #replaced(): Replaced[] {
    const { replaced, draft } = this.state;
    const { count } = problemOf(this.#options.key);
    const sound = (Array.isArray(replaced) ? replaced : []).filter((one) => isState(one?.state) && one.version < count);
    return sound.filter(({ version, state }) => version !== this.#index || state.draft !== draft);
  }

  /** Restores the next replaced answer and queues the current one. The same version keeps its attempts and help. */
  #bringBack(): void {
    const [next, ...others] = this.#replaced;
    if (!next) return;
    const restored = next.version === this.#index ? { ...this.state, draft: next.state.draft } : next.state;
    this.#showVersion(next.version, { ...restored, replaced: [...others, ...this.#unfinished] });
  }

  #offerUndo(): void {
    this.#undoButton.hidden = this.state.right || this.#replaced.length === 0;
  }

  #change(cause: ProblemChange["cause"], changes: Partial<ProblemState>, verdict?: Verdict): void {
    this.state = { ...this.state, ...changes };
    this.#offerHelp();
    this.#offerUndo();
    this.#report(cause, verdict);
  }

  #report(cause: ProblemChange["cause"], verdict?: Verdict): void {
    const detail: ProblemChange = { key: this.#options.key, version: this.#index, cause, state: this.state, verdict };
    this.element.dispatchEvent(new CustomEvent("problem-change", { detail, bubbles: true }));
  }
}

/** For screen readers alone. */
function spoken(text: string): HTMLElement {
  return create("p", { class: "visually-hidden" }, text);
}

function button(action: string, label: Key, onClick: () => void): HTMLButtonElement {
  // Not `data-action`, because the board already uses `data-action="hint"`.
  const element = create("button", { type: "button", class: "button", "data-help": action }, t(label));
  element.addEventListener("click", onClick);
  return element;
}
