// <hanoi-homework>: the student's page. A name, then the problems, then a receipt.

import { create, find, setText } from "../lib/dom";
import { type FragmentValues, writeFragment } from "../lib/fragment";
import { historyNotes, noteInHistory } from "../lib/history";
import { LONGEST_HANDED_IN } from "../lib/lab";
import { part } from "../lib/parts";
import { loadBank, type Problems } from "../lib/problems";
import { confirmErase } from "../lib/storage/page";
import { t } from "../lib/strings";
import { Widget } from "../lib/widget";
import { ACTIVITY_CHANGE } from "./activity-question";
import {
  type Assignment,
  classLabel,
  factsOf,
  identityOf,
  keysOf,
  LIMITS,
  readAssignment,
  titleOf,
} from "./assignment";
import { clearBegunWork, wireBegunWork } from "./begun-work";
import { readLink } from "./link";
import { type Marked, markReceipt } from "./marking";
import { mayBeSameName } from "./names";
import { wirePasting } from "./pasting";
import { forgetPrograms, runPrograms } from "./programs";
import { writeReceipt } from "./receipt";
import { reviewItem } from "./review";
import { wireSending } from "./sending";
import { Sitting } from "./sitting";
import { allWork, renameWork, store, type Work, workOn } from "./work";

/**
 * The fragment has this key while a student's work is open, so that the URL differs from the link. Opening the link
 * again in the same tab is then a new visit. Otherwise the browser would reload the page or do nothing.
 */
const BEGUN = "begun";

export class HomeworkElement extends Widget<Problems> {
  #problems!: Problems;
  #assignment: Assignment | undefined;
  #sitting: Sitting | undefined;
  /** Whether Finish has already warned that the quiz has unanswered questions. */
  #warned = false;
  /** Ends the runs of a quiz's programs when its review closes. */
  #review = new AbortController();

  protected override load(): Promise<Problems> {
    return loadBank();
  }

  protected start(signal: AbortSignal, problems: Problems): void {
    this.#problems = problems;
    this.#assignment = undefined;

    const on = (target: EventTarget, type: string, listener: (event: Event) => void) =>
      target.addEventListener(type, listener, { signal });
    wirePasting(this, (fragment) => this.#enter(fragment), signal);
    wireBegunWork(this, problems, (fragment, student) => this.#enter(fragment, student), signal);
    on(part(this, "door"), "submit", (event) => this.#startTyped(event));
    on(this.#nameField, "input", () => this.#draw());
    for (const type of ["problem-change", "input", ACTIVITY_CHANGE]) {
      on(part(this, "problems"), type, () => this.#noteChange());
    }
    on(part(this, "finish"), "click", () => this.#finish());
    on(part(this, "leave"), "click", () => this.#leave());
    on(part(this, "erase"), "click", () => this.#erase());
    on(window, "hashchange", () => this.#followAddress());
    on(window, "pagehide", () => this.#closeReview());
    signal.addEventListener("abort", () => this.#closeReview());
    store.follow(() => this.#catchUp(), signal);
    wireSending(part(this, "receipt"), this.#receiptField, signal);
    this.#followAddress();
  }

  get #nameField(): HTMLInputElement {
    return find(this, "[data-student]");
  }

  get #receiptField(): HTMLTextAreaElement {
    return find(this, "[data-receipt]");
  }

  #followAddress(): void {
    const values = readLink(location.href);
    const read = values.toString() ? this.#check(readAssignment(values)) : "";
    const assignment = typeof read === "string" ? undefined : read;
    const student = values.has(BEGUN) ? historyNotes().student : undefined;
    const isSame = JSON.stringify(assignment) === JSON.stringify(this.#assignment);
    if (assignment && isSame && student === this.#sitting?.name) return;

    setText(part(this, "fault"), typeof read === "string" ? read : "");
    this.#assignment = assignment;
    this.#open(student);
  }

  #check(assignment: Assignment | string): Assignment | string {
    if (typeof assignment === "string") return assignment;
    const key = keysOf(assignment).find((key) => !this.#problems.find(key));
    return key === undefined ? assignment : t("homework.fault.unknown", { name: key });
  }

  /** Opens an assignment that did not come by its link: at the work of `student`, or else at the door. */
  #enter(fragment: FragmentValues, student?: string): void {
    writeFragment(fragment);
    this.#followAddress();
    if (student && this.#assignment) this.#open(student);
    const place = this.#sitting && part(this, this.#sitting.finished ? "receipt" : "greeting");
    (place ?? this.#nameField).focus();
    place?.scrollIntoView();
  }

  #startTyped(event: Event): void {
    event.preventDefault();
    const name = [...this.#nameField.value.trim().replace(/\s+/g, " ")].slice(0, LIMITS.name).join("");
    if (!this.#problems.nameKey(name)) {
      setText(part(this, "name-fault"), t("homework.no_name"));
      return;
    }
    const similar = this.#workUnderSimilarNames(name);
    if (similar.length > 0) this.#askWhose(name, similar);
    else this.#begin(name);
  }

  /** The begun work that `name` may be a correction of. There is none if that name has work of its own. */
  #workUnderSimilarNames(name: string): Work[] {
    const student = this.#problems.nameKey(name);
    const begun = this.#assignment ? workOn(identityOf(this.#assignment, this.#problems)) : [];
    if (begun.some((work) => work.student === student)) return [];
    const hasAnswer = ({ items }: Work) => items.some((item) => item?.state?.draft);
    return begun.filter((work) => hasAnswer(work) && mayBeSameName(work.student, student));
  }

  /** Maria and Mario may share a device, so only the student can say whether a name was a slip. */
  #askWhose(name: string, similar: Work[]): void {
    const choice = (label: string, work?: Work) => {
      const button = create("button", { type: "button", class: "button" }, label);
      button.addEventListener("click", () => {
        if (work) renameWork(work, name, this.#problems.nameKey);
        this.#begin(name);
      });
      return button;
    };
    const corrections = similar.map((work) => choice(t("homework.correct_name", { old: work.name, name }), work));
    setText(part(this, "name-fault"), t("homework.similar_name"));
    part(this, "begun").replaceChildren(...corrections, choice(t("homework.other_student", { name })));
    // The focus goes to neither answer, so that a second Enter takes nobody's work.
    part(this, "begun").scrollIntoView({ block: "nearest" });
  }

  #begin(name: string): void {
    if (name !== this.#sitting?.name) this.#open(name);
    this.#sitting?.save();
    part(this, this.#sitting?.finished ? "receipt" : "greeting").focus();
  }

  /** Shows this student's work, or none if `name` is undefined. A reload restores the same view. */
  #open(name: string | undefined): void {
    const host = part(this, "problems");
    this.#sitting = undefined;
    this.#warned = false;
    this.#closeReview();
    host.replaceChildren();
    if (this.#assignment && name) this.#sitting = new Sitting(this.#assignment, name, this.#problems, host);
    this.#nameField.value = this.#sitting?.name ?? "";
    // Store the name only in this tab's history, so that the next person to open the link is asked for theirs.
    noteInHistory({ student: this.#sitting?.name });
    const values = readLink(location.href);
    if (values.has(BEGUN) !== Boolean(this.#sitting)) {
      writeFragment({ ...Object.fromEntries(values), [BEGUN]: this.#sitting && 1 });
    }
    this.#draw();
  }

  #leave(): void {
    this.#open(undefined);
    this.#nameField.focus();
  }

  #erase(): void {
    const names = allWork().map(({ name }) => name);
    const line = (name: string) =>
      t("homework.erases", { name, count: names.filter((other) => other === name).length });
    if (!confirmErase(t("homework.confirm_erase"), [...new Set(names)].map(line))) return;
    store.erase();
    forgetPrograms();
    this.#leave();
  }

  /** Applies another window's changes: the newest answers win, and work that is erased or renamed closes. */
  #catchUp(): void {
    const sitting = this.#sitting;
    if (!sitting) this.#draw();
    else if (!sitting.isSaved) this.#open(sitting.isStored ? sitting.name : undefined);
  }

  /** Saves a change. A new answer withdraws the receipt, which no longer matches. */
  #noteChange(): void {
    if (!this.#sitting?.hasChanged) return;
    const { hasNewAnswers } = this.#sitting;
    if (hasNewAnswers) this.#sitting.finished = false;
    this.#sitting.save();
    if (!hasNewAnswers) return;
    this.#warned = false;
    this.#draw();
  }

  #finish(): void {
    const sitting = this.#sitting;
    if (!sitting) return;
    if (sitting.tooLong.length > 0) {
      const blanks = { numbers: sitting.tooLong.join(", "), limit: LONGEST_HANDED_IN };
      setText(part(this, "warning"), t("homework.program_too_long", blanks));
      return;
    }
    const unread = sitting.submit();
    const hasGaps = unread.length > 0 || sitting.answered < sitting.assignment.items.length;
    // A quiz cannot be changed afterwards, so finishing with unanswered questions needs a second press.
    const mustWarn = sitting.assignment.mode === "quiz" && hasGaps && !this.#warned;
    this.#warned = true;
    sitting.finished = !mustWarn;
    sitting.save();
    this.#draw();
    if (sitting.isClosed) this.#showReview(sitting);

    const notes = [
      unread.length > 0 ? t("homework.unread", { count: unread.length, numbers: unread.join(", ") }) : "",
      mustWarn ? t("homework.gaps") : "",
    ];
    setText(part(this, mustWarn ? "warning" : "left-out"), notes.join(" ").trim());
    if (!mustWarn) part(this, "receipt").focus();
  }

  #draw(): void {
    const assignment = this.#assignment;
    // Hide the work if the name field has changed, since the problems belong to the earlier name.
    const isNamed = this.#sitting?.student === this.#problems.nameKey(this.#nameField.value);
    const sitting = isNamed ? this.#sitting : undefined;
    if (!sitting) this.#closeReview();
    for (const note of ["name-fault", "warning", "left-out", "sent"]) setText(part(this, note), "");
    part(this, "paste").hidden = Boolean(assignment);
    part(this, "find").hidden = Boolean(assignment) || allWork().length === 0;
    clearBegunWork(this);
    part(this, "door").hidden = !assignment;
    part(this, "work").hidden = !sitting || sitting.isClosed;
    part(this, "receipt").hidden = !sitting?.finished;
    part(this, "leave").hidden = !sitting;
    part(this, "erase").hidden = allWork().length === 0;
    this.#receiptField.value = "";
    if (assignment) this.#drawDoor(assignment, !sitting);
    if (sitting) this.#drawWork(sitting);
  }

  #drawDoor(assignment: Assignment, isFree: boolean): void {
    setText(part(this, "title"), titleOf(assignment));
    setText(part(this, "facts"), factsOf(assignment));
    setText(part(this, "rules"), t(`homework.rules.${assignment.mode}`));
    part(this, "start").classList.toggle("primary", isFree);
    const offer = (name: string) => {
      const button = create("button", { type: "submit", class: "button" }, t("homework.continue_as", { name }));
      button.addEventListener("click", () => {
        this.#nameField.value = name;
      });
      return button;
    };
    const begun = isFree ? workOn(identityOf(assignment, this.#problems)) : [];
    part(this, "begun").replaceChildren(...begun.map(({ name }) => offer(name)));
  }

  #drawWork(sitting: Sitting): void {
    const { name, assignment, answered } = sitting;
    setText(part(this, "greeting"), t("homework.greeting", { name }));
    setText(part(this, "tally"), t("homework.answered", { done: answered, count: assignment.items.length }));
    if (!sitting.finished) return;
    const heading = [name, classLabel(assignment.className), titleOf(assignment)].filter(Boolean).join(" · ");
    this.#receiptField.value = `${heading}\n${writeReceipt(sitting.receipt())}`;
  }

  /** Called only when the quiz is handed in. Anyone can type a name, so a later visit shows only the receipt. */
  #showReview(sitting: Sitting): void {
    const receipt = sitting.receipt();
    const marks = markReceipt(receipt, this.#problems);
    const redraw = (done: number) => done > 0 && this.#drawReview(markReceipt(receipt, this.#problems));
    this.#drawReview(marks);
    this.#review = new AbortController();
    runPrograms(marks, this.#review.signal, redraw);
  }

  #drawReview(marks: Marked[]): void {
    const right = marks.filter(({ outcome }) => outcome === "right").length;
    const open = marks.filter(({ outcome }) => outcome === "open").length;
    const waiting = open > 0 ? t("homework.waiting", { count: open }) : "";
    const score = `${t("homework.score", { right, count: marks.length })} ${waiting}`;
    const isRunning = marks.some(({ outcome }) => outcome === "running");
    setText(part(this, "score"), isRunning ? t("homework.running") : score);
    part(this, "answers").replaceChildren(...marks.map((marked) => reviewItem(marked, this.#problems, this)));
    part(this, "problems").replaceChildren();
    part(this, "review").hidden = false;
  }

  #closeReview(): void {
    this.#review.abort();
    part(this, "review").hidden = true;
    for (const name of ["score", "answers"]) part(this, name).replaceChildren();
  }
}
