// One assignment's fold: the table, the written answers to mark, who is missing, and one student's answers.

import { downloadCsv } from "../../lib/csv";
import { create, find, setText } from "../../lib/dom";
import { fileStem } from "../../lib/export";
import { onPress, part } from "../../lib/parts";
import { t } from "../../lib/strings";
import { factsOf, titleOf } from "../assignment";
import { homes } from "../records/classes";
import { countedIn, tableParts, worstItems } from "./assignment-table";
import type { Desk } from "./desk";
import { type MarkingDialog, writtenAnswers } from "./marking-dialog";
import type { Column } from "./register";
import { spreadsheetRows } from "./spreadsheet";
import { StudentPanel } from "./student-panel";
import { labelOf } from "./words";

/** The class that is shown, among all of them. */
export interface Classes {
  key: string;
  name: string;
  /** The label of each class, by its key. */
  labels: Map<string, string>;
}

export class Section {
  readonly element: HTMLDetailsElement;
  readonly #desk: Desk;
  readonly #panel: StudentPanel;
  #column!: Column;
  #classes!: Classes;
  /** What the table was drawn from. */
  #drawn = "";

  constructor(desk: Desk, dialog: MarkingDialog, onErase: (column: Column) => void) {
    const { signal } = desk;
    this.#desk = desk;
    const template = part<HTMLTemplateElement>(desk.root, "section");
    this.element = find(document.importNode(template.content, true), "details");
    this.#panel = new StudentPanel(this.#part("student"), desk);
    const pressed = ({ target }: Event) => {
      const { studentKey, question } = (target as Element).closest("button")?.dataset ?? {};
      if (studentKey) this.#panel.open(studentKey);
      if (question) dialog.open(this.#column, Number(question));
    };
    this.element.addEventListener("click", pressed, { signal });
    this.element.addEventListener("toggle", () => this.#drawDetail(), { signal });
    this.#part("home").addEventListener("change", () => this.#move(), { signal });
    onPress(this.#part("csv"), () => this.#saveCsv(), signal);
    onPress(this.#part("erase-group"), () => onErase(this.#column), signal);
  }

  show(column: Column, classes: Classes): void {
    [this.#column, this.#classes] = [column, classes];
    const assignment = { ...column.work.assignment, className: classes.name };
    const count = new Set(column.results.flatMap(({ sent }) => sent)).size;
    const waiting = column.results.flatMap(({ answers }) => answers).filter(({ outcome }) => outcome === "open").length;
    setText(this.#part("number"), `${column.number}.`);
    setText(this.#part("title"), titleOf(assignment));
    setText(this.#part("facts"), `${factsOf(assignment)} · ${t("homework.results.receipts", { count })}`);
    setText(this.#part("waiting"), waiting > 0 ? t("results.marking.left", { count: waiting }) : "");
    this.#part("scroll").setAttribute("aria-label", `${column.number}. ${titleOf(assignment)}`);
    this.#drawTable();
    this.#drawDetail();
  }

  /** Only a table that has changed is drawn again, so that a mark costs no more in a long term than in a short one. */
  #drawTable(): void {
    const rows = this.#column.results.map(({ student, sent, counted, isInDoubt, answers }) => {
      return [student, sent.length, counted?.id, isInDoubt, answers.map((one) => [one.outcome, one.isVoided])];
    });
    const drawn = JSON.stringify(rows);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    const focused = (document.activeElement as HTMLElement | null)?.dataset.studentKey;
    const hadFocus = this.#part("table").contains(document.activeElement);
    this.#part("table").replaceChildren(...tableParts(this.#column, this.#desk.problems));
    if (hadFocus) this.element.querySelector<HTMLElement>(`[data-student-key="${focused}"]`)?.focus();
  }

  #drawDetail(): void {
    if (!this.element.open) return;
    const column = this.#column;
    const worst = worstItems(column, this.#desk.problems);
    this.#part("worst").replaceChildren(...worst);
    this.#part("no-worst").hidden = worst.length > 0;
    this.#drawQuestions();
    this.#drawRoll();
    this.#panel.show(column);

    const { key, labels } = this.#classes;
    this.#part("home").replaceChildren(
      ...[...labels].map(([own, label]) => new Option(label, own, false, own === key)),
    );
    this.#part("for-home").hidden = labels.size < 2;
  }

  /** The buttons are reused, since the dialog gives the focus back to the one that opened it. */
  #drawQuestions(): void {
    const row = this.#part("questions");
    const buttons = this.#column.work.assignment.items.flatMap((_, index) => {
      const written = writtenAnswers(this.#column, index);
      if (written.length === 0) return [];
      const count = written.filter(({ byHand }) => !byHand.mark).length;
      const button =
        row.querySelector(`[data-question="${index}"]`) ??
        create("button", { type: "button", class: "button", "data-question": `${index}` });
      button.classList.toggle("primary", count > 0);
      setText(button, t(count > 0 ? "results.marking.open" : "results.marking.again", { number: index + 1, count }));
      return [button];
    });
    row.replaceChildren(...buttons);
    row.hidden = buttons.length === 0;
  }

  #drawRoll(): void {
    const { results } = this.#column;
    const names = (some: typeof results) => some.map(({ student }) => labelOf(student)).join(", ");
    const missing = results.filter(({ student, counted, isInDoubt }) => student.isListed && !counted && !isInDoubt);
    const inDoubt = results.filter(({ isInDoubt }) => isInDoubt);
    const unlisted = countedIn(this.#column).filter(({ student }) => !student.isListed);
    const lines = [
      missing.length > 0 && t("homework.results.missing", { count: missing.length, names: names(missing) }),
      inDoubt.length > 0 && t("results.namesakes", { names: names(inDoubt) }),
      missing.length + inDoubt.length === 0 && t("homework.results.all_in"),
      unlisted.length > 0 && t("homework.results.unlisted", { names: names(unlisted) }),
    ];
    const shown = results.some(({ student }) => student.isListed) ? lines : [t("results.no_list")];
    this.#part("missing").replaceChildren(...shown.flatMap((line) => (line ? [create("p", {}, line)] : [])));
  }

  #move(): void {
    homes.set(this.#column.work.key, part<HTMLSelectElement>(this.element, "home").value);
    this.#desk.redraw();
  }

  #saveCsv(): void {
    const { name } = this.#classes;
    const rows = spreadsheetRows(this.#column, name, this.#desk.problems);
    downloadCsv(`${fileStem([titleOf(this.#column.work.assignment), name])}.csv`, rows);
  }

  #part(name: string): HTMLElement {
    return part(this.element, name);
  }
}
