// One student in one assignment: which receipt counts, the answers, and the feedback to send back.

import { find, setText } from "../../lib/dom";
import { onPress, part, setEnabled } from "../../lib/parts";
import { t } from "../../lib/strings";
import { digest } from "../checksum";
import { choices } from "../records/classes";
import { reviewItem } from "../review";
import { copyField } from "../sending";
import type { Desk } from "./desk";
import { feedbackOf } from "./feedback";
import { HandMarking } from "./hand-marking";
import { type Column, choiceKey, type Result, type Scored } from "./register";
import { formatPoints, labelOf, scoreWords } from "./words";

const UNDECIDED = "?";

export class StudentPanel {
  readonly #element: HTMLElement;
  readonly #desk: Desk;
  #column!: Column;
  #studentKey: string | undefined;
  /** What the list of answers was drawn from. While it stays the same, so do the focus and the open folds. */
  #drawn = "";
  #updaters: ((scored: Scored) => void)[] = [];

  constructor(element: HTMLElement, desk: Desk) {
    const { signal } = desk;
    [this.#element, this.#desk] = [element, desk];
    part(element, "which").addEventListener("change", () => this.#choose(), { signal });
    onPress(part(element, "copy-feedback"), () => copyField(element, part(element, "feedback")), signal);
    onPress(part(element, "next-student"), () => this.open(this.#next?.student.key), signal);
  }

  open(studentKey: string | undefined): void {
    this.#studentKey = studentKey;
    setText(part(this.#element, "sent"), "");
    this.show(this.#column);
    part(this.#element, "student-name").focus();
    this.#element.scrollIntoView({ block: "start" });
  }

  show(column: Column): void {
    this.#column = column;
    const result = this.#result;
    this.#element.hidden = !result;
    if (!result) return;
    const { student, counted, answers } = result;
    setText(part(this.#element, "student-name"), labelOf(student));
    this.#drawChoice(result);
    const drawn = JSON.stringify([counted?.id, answers.map(({ outcome, byHand }) => (byHand ? "hand" : outcome))]);
    if (drawn !== this.#drawn) this.#drawAnswers(answers);
    this.#drawn = drawn;
    for (const [index, scored] of answers.entries()) this.#updaters[index]?.(scored);
    const message = counted ? feedbackOf(result, column.work.assignment, this.#desk.problems) : "";
    part<HTMLTextAreaElement>(this.#element, "feedback").value = message;
    part(this.#element, "for-feedback").hidden = !counted;
    setEnabled(part(this.#element, "next-student"), this.#next !== undefined);
  }

  get #senders(): Result[] {
    return this.#column.results.filter(({ sent }) => sent.length > 0);
  }

  get #result(): Result | undefined {
    return this.#senders.find(({ student }) => student.key === this.#studentKey);
  }

  get #next(): Result | undefined {
    const senders = this.#senders;
    return senders[senders.indexOf(this.#result as Result) + 1];
  }

  #drawChoice({ sent, isShared, counted, isInDoubt }: Result): void {
    const options = sent.map(({ id, name, marks }, index) => {
      const points = formatPoints(marks.reduce((sum, marked) => sum + marked.points, 0));
      const label = t("results.receipt", { number: index + 1, name, points, count: marks.length });
      return new Option(label, digest(id));
    });
    const undecided = isInDoubt ? [new Option(t("results.choose"), UNDECIDED)] : [];
    const picker = part<HTMLSelectElement>(this.#element, "which");
    picker.replaceChildren(...undecided, ...options, new Option(t("results.no_receipt"), ""));
    picker.value = counted ? digest(counted.id) : isInDoubt ? UNDECIDED : "";
    part(this.#element, "for-which").hidden = sent.length === 1 && !isShared && counted !== undefined;
  }

  #choose(): void {
    const [result, { value }] = [this.#result, part<HTMLSelectElement>(this.#element, "which")];
    if (result && value !== UNDECIDED) choices.set(choiceKey(this.#column.work, result.student), value);
    this.#desk.redraw();
  }

  #drawAnswers(answers: Scored[]): void {
    const items = answers.map((scored) => reviewItem(scored, this.#desk.problems, this.#desk.root));
    this.#updaters = items.map((item, index) => {
      // Pressing the mark that the answer has clears it.
      const marking: HandMarking | undefined =
        answers[index]?.byHand &&
        new HandMarking(this.#desk, (mark) => marking?.give(marking.mark === mark ? undefined : mark));
      if (marking) item.append(marking.element);
      return (scored) => {
        item.dataset.outcome = scored.outcome;
        setText(find(item, ".outcome"), scoreWords(scored));
        if (scored.byHand) marking?.show(scored.byHand);
      };
    });
    part(this.#element, "answers").replaceChildren(...items);
  }
}
