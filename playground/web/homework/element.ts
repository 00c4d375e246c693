// <hanoi-homework>: the student's page. A name, then the problems, then a receipt.

import { create, find, setText } from "../lib/dom";
import { LiveElement } from "../lib/element";
import { downloadText, fileStem } from "../lib/export";
import { readFragment, stateOf, writeFragment } from "../lib/fragment";
import { historyNotes, noteInHistory } from "../lib/history";
import { loadProblemsFor, type Problems } from "../lib/problems";
import { t } from "../lib/strings";
import { type Assignment, factsOf, identityOf, keysOf, LIMITS, readAssignment, titleOf } from "./assignment";
import { markReceipt } from "./marking";
import { part, wireSending } from "./parts";
import { writeReceipt } from "./receipt";
import { reviewItem } from "./review";
import { Sitting } from "./sitting";
import { eraseWork, hasWork, workOn } from "./work";

/** In a message, without the full stop or bracket that may follow it. */
const PASTED_FRAGMENT = /problems=\S*[\p{L}\p{N}]/u;

export class HomeworkElement extends LiveElement {
  #problems!: Problems;
  #assignment: Assignment | undefined;
  #sitting: Sitting | undefined;
  /** Whether Finish has already said that a quiz has gaps. */
  #warned = false;

  protected async start(signal: AbortSignal): Promise<void> {
    const problems = await loadProblemsFor(this);
    if (signal.aborted) return;
    if (!problems) return setText(part(this, "fault"), t("homework.no_engine"));
    this.#problems = problems;
    this.#assignment = undefined;

    const on = (target: EventTarget, type: string, listener: (event: Event) => void) =>
      target.addEventListener(type, listener, { signal });
    on(part(this, "paste"), "submit", (event) => this.#openPasted(event));
    on(part(this, "door"), "submit", (event) => this.#startTyped(event));
    on(this.#nameField, "input", () => this.#draw());
    on(part(this, "problems"), "problem-change", () => this.#noteChange());
    on(part(this, "problems"), "input", () => this.#noteChange());
    on(find(this, "[data-action=finish]"), "click", () => this.#finish());
    on(part(this, "save"), "click", () => this.#saveReceipt());
    on(part(this, "leave"), "click", () => this.#leave());
    on(part(this, "erase"), "click", () => this.#erase());
    on(window, "hashchange", () => this.#followAddress());
    on(window, "storage", () => this.#catchUp());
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
    const values = readFragment();
    const read = values.toString() ? this.#check(readAssignment(values)) : "";
    const assignment = typeof read === "string" ? undefined : read;
    if (assignment && JSON.stringify(assignment) === JSON.stringify(this.#assignment)) return;

    setText(part(this, "fault"), typeof read === "string" ? read : "");
    this.#assignment = assignment;
    this.#open(historyNotes().student);
  }

  #check(assignment: Assignment | string): Assignment | string {
    if (typeof assignment === "string") return assignment;
    const key = keysOf(assignment).find((key) => !this.#problems.find(key));
    return key === undefined ? assignment : t("homework.fault.unknown", { name: key });
  }

  /** For a student who has the site as a file, where no link can bring them. */
  #openPasted(event: Event): void {
    event.preventDefault();
    const pasted = part<HTMLTextAreaElement>(this, "pasted").value.match(PASTED_FRAGMENT)?.[0];
    if (!pasted) {
      setText(part(this, "fault"), t("homework.fault.incomplete"));
      return;
    }
    writeFragment(Object.fromEntries(stateOf(`#${pasted}`)));
    this.#followAddress();
    this.#nameField.focus();
  }

  #startTyped(event: Event): void {
    event.preventDefault();
    const name = [...this.#nameField.value.trim().replace(/\s+/g, " ")].slice(0, LIMITS.name).join("");
    if (!this.#problems.nameKey(name)) {
      setText(part(this, "name-fault"), t("homework.no_name"));
      return;
    }
    this.#open(name);
    this.#sitting?.save();
    part(this, this.#sitting?.finished ? "receipt" : "greeting").focus();
  }

  /** Shows this student's work, or nobody's. A reload comes back to the same. */
  #open(name: string | undefined): void {
    const host = part(this, "problems");
    this.#sitting = undefined;
    this.#warned = false;
    host.replaceChildren();
    if (this.#assignment && name) this.#sitting = new Sitting(this.#assignment, name, this.#problems, host);
    this.#nameField.value = this.#sitting?.name ?? "";
    // In this tab's history alone, so that whoever opens the link next is asked for their own name.
    noteInHistory({ student: this.#sitting?.name });
    this.#draw();
  }

  #leave(): void {
    this.#open(undefined);
    this.#nameField.focus();
  }

  #erase(): void {
    if (!confirm(t("homework.confirm_erase"))) return;
    eraseWork();
    this.#leave();
  }

  /** The newest answers win between windows, and an erasure reaches them all. */
  #catchUp(): void {
    if (this.#sitting && !this.#sitting.isSaved) this.#open(hasWork() ? this.#sitting.name : undefined);
  }

  /** A receipt tells of the work as it stands, so any change takes it back. */
  #noteChange(): void {
    if (!this.#sitting || this.#sitting.isSaved) return;
    this.#sitting.finished = false;
    this.#sitting.save();
    this.#warned = false;
    this.#draw();
  }

  #finish(): void {
    const sitting = this.#sitting;
    if (!sitting) return;
    const unread = sitting.submit();
    const hasGaps = unread.length > 0 || sitting.answered < sitting.assignment.items.length;
    // A quiz cannot be changed afterwards, so one with gaps takes a second press.
    const mustWarn = sitting.assignment.mode === "quiz" && hasGaps && !this.#warned;
    this.#warned = true;
    sitting.finished = !mustWarn;
    sitting.save();
    this.#draw();

    const notes = [
      unread.length > 0 ? t("homework.unread", { count: unread.length, numbers: unread.join(", ") }) : "",
      mustWarn ? t("homework.gaps") : "",
    ];
    setText(part(this, mustWarn ? "warning" : "left-out"), notes.join(" ").trim());
    if (!mustWarn) part(this, "receipt").focus();
  }

  #saveReceipt(): void {
    if (!this.#sitting) return;
    const { name, assignment } = this.#sitting;
    const stem = fileStem([name, assignment.code, titleOf(assignment)]);
    downloadText(`${stem}.txt`, this.#receiptField.value, "text/plain");
  }

  #draw(): void {
    const assignment = this.#assignment;
    // Under another name, the problems on the page would be someone else's.
    const isNamed = this.#sitting?.student === this.#problems.nameKey(this.#nameField.value);
    const sitting = isNamed ? this.#sitting : undefined;
    const isLocked = sitting?.finished && assignment?.mode === "quiz";
    for (const note of ["name-fault", "warning", "left-out", "sent"]) setText(part(this, note), "");
    part(this, "paste").hidden = Boolean(assignment);
    part(this, "door").hidden = !assignment;
    part(this, "work").hidden = !sitting || Boolean(isLocked);
    part(this, "receipt").hidden = !sitting?.finished;
    part(this, "review").hidden = !isLocked;
    part(this, "leave").hidden = !sitting;
    part(this, "erase").hidden = !hasWork();
    this.#receiptField.value = "";
    if (assignment) this.#drawDoor(assignment, !sitting);
    if (sitting) this.#drawWork(sitting);
    if (sitting && isLocked) this.#drawReview(sitting);
  }

  #drawDoor(assignment: Assignment, isFree: boolean): void {
    setText(part(this, "title"), titleOf(assignment));
    setText(part(this, "facts"), factsOf(assignment));
    setText(part(this, "rules"), t(`homework.rules.${assignment.mode}`));
    find(this, "[data-action=start]").classList.toggle("primary", isFree);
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
    const heading = [name, t("homework.class", { code: assignment.code }), titleOf(assignment)].join(" · ");
    this.#receiptField.value = `${heading}\n${writeReceipt(sitting.receipt())}`;
  }

  #drawReview(sitting: Sitting): void {
    const marks = markReceipt(sitting.receipt(), this.#problems);
    const right = marks.filter(({ outcome }) => outcome === "right").length;
    const open = marks.filter(({ outcome }) => outcome === "open").length;
    const waiting = open > 0 ? t("homework.waiting", { count: open }) : "";
    setText(part(this, "score"), `${t("homework.score", { right, count: marks.length })} ${waiting}`);
    part(this, "answers").replaceChildren(...marks.map((marked) => reviewItem(marked, this.#problems, this)));
  }
}
