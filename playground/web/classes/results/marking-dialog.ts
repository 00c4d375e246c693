// Marking by question: the written answers to one question, one at a time, with the buttons always in the same place.

import { create, find, setText } from "../../lib/dom";
import { onPress, part, setEnabled } from "../../lib/parts";
import { withPictures } from "../../lib/problems";
import { t } from "../../lib/strings";
import { itemTitle } from "../marking";
import type { HandMark } from "../records/records";
import { answerText, effortWords } from "../review";
import type { Desk } from "./desk";
import { type ByHand, HandMarking } from "./hand-marking";
import type { Column, Register, Scored } from "./register";
import type { Student } from "./roll";
import { labelOf } from "./words";

export interface Written {
  student: Student;
  scored: Scored;
  byHand: ByHand;
}

const KEYS: Record<string, HandMark> = { "0": "wrong", "5": "half", "½": "half", "1": "right" };

/** The answers to question `index` that a person marks. */
export function writtenAnswers({ results }: Column, index: number): Written[] {
  return results.flatMap(({ student, answers: { [index]: scored } }) =>
    scored?.byHand ? [{ student, scored, byHand: scored.byHand }] : [],
  );
}

export class MarkingDialog {
  readonly #desk: Desk;
  readonly #dialog: HTMLDialogElement;
  readonly #marking: HandMarking;
  #question = { workKey: "", index: 0 };
  #answers: Written[] = [];
  #shown: Written | undefined;

  constructor(desk: Desk) {
    const { signal } = desk;
    this.#desk = desk;
    this.#dialog = find(desk.root, "dialog");
    this.#marking = new HandMarking(desk, (mark) => this.#give(mark));
    this.#part("marking-controls").replaceChildren(this.#marking.element);
    onPress(this.#part("marking-previous"), () => this.#step(-1), signal);
    onPress(this.#part("marking-next"), () => this.#step(1), signal);
    onPress(this.#part("marking-close"), () => this.#dialog.close(), signal);
    this.#dialog.addEventListener("keydown", (event) => this.#pressed(event), { signal });
    this.#dialog.addEventListener("close", () => this.#closed(), { signal });
  }

  /** Opens at the first answer that has no mark. */
  open(column: Column, index: number): void {
    this.#question = { workKey: column.work.key, index };
    this.#answers = writtenAnswers(column, index);
    const item = column.work.assignment.items[index];
    setText(this.#part("marking-title"), `${index + 1}. ${item ? itemTitle(item, this.#desk.problems) : ""}`);
    this.#dialog.showModal();
    this.#show(this.#answers.find(({ byHand }) => !byHand.mark) ?? this.#answers[0]);
    this.#part("marking-page").focus();
  }

  /** Keeps to the same student, whatever has arrived meanwhile. */
  follow({ columns }: Register): void {
    if (!this.#dialog.open) return;
    const column = columns.find(({ work }) => work.key === this.#question.workKey);
    this.#answers = column ? writtenAnswers(column, this.#question.index) : [];
    this.#show(this.#answers[this.#place] ?? this.#answers[0]);
  }

  get #place(): number {
    return this.#answers.findIndex(({ student }) => student.key === this.#shown?.student.key);
  }

  #give(mark: HandMark): void {
    this.#marking.give(mark);
    const others = [...this.#answers.slice(this.#place + 1), ...this.#answers.slice(0, this.#place)];
    const next = others.find(({ byHand }) => !byHand.mark);
    if (next) this.#show(next);
  }

  #step(by: number): void {
    this.#marking.saveComment();
    const next = this.#answers[this.#place + by];
    if (next) this.#show(next);
  }

  #pressed(event: KeyboardEvent): void {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const mark = KEYS[key];
    if (target === this.#marking.comment) {
      if (key !== "Enter") return;
      this.#part("marking-page").focus();
    } else if (mark) {
      // A key that is held down would mark answers that nobody has read.
      if (!event.repeat) this.#give(mark);
    } else if (key === "ArrowLeft" || key === "ArrowRight") this.#step(key === "ArrowLeft" ? -1 : 1);
    else if (key.toLowerCase() === "c") this.#marking.comment.focus();
    else return;
    event.preventDefault();
  }

  #show(written: Written | undefined): void {
    if (!written) {
      this.#dialog.close();
      return;
    }
    const isAnother = written.byHand.keys[0] !== this.#shown?.byHand.keys[0];
    this.#shown = written;
    this.#marking.show(written.byHand);
    const count = this.#answers.length;
    const left = this.#answers.filter(({ byHand }) => !byHand.mark).length;
    const place = t("results.marking.place", { number: this.#place + 1, count });
    const rest = left > 0 ? t("results.marking.left", { count: left }) : t("results.marking.done");
    setText(this.#part("marking-place"), `${place} · ${rest}`);
    this.#part("marking-close").classList.toggle("primary", left === 0);
    setEnabled(this.#part("marking-previous"), this.#place > 0);
    setEnabled(this.#part("marking-next"), this.#place < count - 1);
    if (isAnother) this.#showAnswer(written);
  }

  #showAnswer({ student, scored }: Written): void {
    const { problems } = this.#desk;
    const { version, answer } = scored;
    setText(this.#part("marking-student"), labelOf(student));
    setText(this.#part("marking-answer"), answerText(answer.last, scored));
    setText(this.#part("marking-effort"), effortWords(answer));
    const model = version?.guide || version?.answer || version?.solution;
    this.#part("marking-statement").replaceChildren(problems.html(version ? withPictures(version) : ""));
    this.#part("marking-guide").replaceChildren(problems.html(model ?? ""));
    this.#part("marking-model").hidden = !model;
    this.#part("marking-page").scrollTop = 0;
    // The comments on this question so far, to be picked again.
    const comments = new Set(this.#answers.map(({ byHand }) => byHand.comment).filter(Boolean));
    find(this.#desk.root, "datalist").replaceChildren(...[...comments].map((value) => create("option", { value })));
  }

  /** Leaves nobody's answer in the page, which may be erased next. */
  #closed(): void {
    this.#marking.saveComment();
    if (this.#dialog.open) return;
    this.#shown = undefined;
    this.#marking.show({ keys: [], mark: undefined, comment: "" });
    for (const name of ["marking-student", "marking-answer"]) setText(this.#part(name), "");
    find(this.#desk.root, "datalist").replaceChildren();
  }

  #part(name: string): HTMLElement {
    return part(this.#dialog, name);
  }
}
