// All that the teacher sees of one assignment: the table, who is missing, and one student's answers.

import { downloadCsv } from "../lib/csv";
import { create, find, setText } from "../lib/dom";
import { fileStem } from "../lib/export";
import { part } from "../lib/parts";
import type { Problems } from "../lib/problems";
import { t } from "../lib/strings";
import { factsOf, titleOf } from "./assignment";
import { readClassList } from "./class-list";
import type { Group, Student } from "./gather";
import { classLists, type HandMark, handMarks } from "./results-memory";
import { tableParts, worstItems } from "./results-table";
import { outcomeWords, reviewItem } from "./review";
import { type HandMarks, handMarkKey, labelOf } from "./scores";
import { spreadsheetRows } from "./spreadsheet";

export class Section {
  readonly element: HTMLElement;
  readonly #classCode: string;
  #missing: string[] = [];

  /** `widget` holds the templates. `onClassList` is called when this class's list has been changed here. */
  constructor(
    readonly group: Group,
    readonly problems: Problems,
    readonly widget: HTMLElement,
    onClassList: () => void,
  ) {
    const template = part<HTMLTemplateElement>(widget, "section");
    this.element = find(document.importNode(template.content, true), "section");
    this.#classCode = problems.classCode(group.assignment.code);
    const receipts = t("homework.results.receipts", { count: group.students.length });
    setText(part(this.element, "title"), titleOf(group.assignment));
    setText(part(this.element, "facts"), `${factsOf(group.assignment)} · ${receipts}`);
    part(this.element, "scroll").setAttribute(
      "aria-label",
      `${titleOf(group.assignment)}, ${factsOf(group.assignment)}`,
    );

    part(this.element, "table").addEventListener("click", ({ target }) => {
      const index = (target as Element).closest<HTMLElement>("[data-student-index]")?.dataset.studentIndex;
      const student = group.students[Number(index)];
      if (student) this.#showStudent(student);
    });
    part(this.element, "csv").addEventListener("click", () => this.#save());
    this.#classField.addEventListener("input", () => {
      classLists.set(this.#classCode, this.#classField.value || undefined);
      onClassList();
    });
  }

  get #classField(): HTMLTextAreaElement {
    return part(this.element, "class");
  }

  drawScores(marks: HandMarks): void {
    const worst = worstItems(this.group, marks, this.problems);
    part(this.element, "table").replaceChildren(...tableParts(this.group, marks, this.problems));
    part(this.element, "worst").replaceChildren(...worst);
    part(this.element, "no-worst").hidden = worst.length > 0;
  }

  drawRoll(lists: Map<string, string>): void {
    const pasted = lists.get(this.#classCode) ?? "";
    if (this.#classField.value !== pasted) this.#classField.value = pasted;
    const roll = readClassList(pasted);
    const listed = new Set(roll.map((name) => this.problems.nameKey(name)));
    const present = new Set(this.group.students.map(({ nameKey }) => nameKey));
    this.#missing = roll.filter((name) => !present.has(this.problems.nameKey(name)));
    // A student who typed only part of their name shows as both missing and unlisted, so the teacher can match them up.
    const unlisted = this.group.students.filter(({ nameKey, turn }) => turn <= 1 && !listed.has(nameKey));

    const lines = [
      this.#missing.length > 0
        ? t("homework.results.missing", { count: this.#missing.length, names: this.#missing.join(", ") })
        : t("homework.results.all_in"),
      unlisted.length > 0 ? t("homework.results.unlisted", { names: unlisted.map(({ name }) => name).join(", ") }) : "",
    ];
    const shown = roll.length > 0 ? lines.filter(Boolean) : [];
    part(this.element, "missing").replaceChildren(...shown.map((line) => create("p", {}, line)));
  }

  #showStudent(student: Student): void {
    const marks = handMarks.all();
    const items = student.marks.map((marked, index) => {
      const item = reviewItem(marked, this.problems, this.widget);
      const key = handMarkKey(student, index);
      if (marked.outcome === "open") item.append(this.#handMarking(item, key, marks.get(key)));
      return item;
    });
    const panel = part(this.element, "student");
    setText(part(panel, "student-name"), labelOf(student));
    part(panel, "answers").replaceChildren(...items);
    panel.hidden = false;
    part(panel, "student-name").focus();
  }

  /** The Right and Wrong buttons. Pressing the selected one clears the mark. */
  #handMarking(item: HTMLElement, key: string, given: HandMark | undefined): HTMLElement {
    const buttons = (["right", "wrong"] as const).map((mark) => {
      const button = create("button", { type: "button", class: "button", value: mark }, outcomeWords(mark));
      button.addEventListener("click", () => give(item.dataset.outcome === mark ? undefined : mark));
      return button;
    });
    const show = (mark: HandMark | undefined) => {
      item.dataset.outcome = mark ?? "open";
      setText(find(item, ".outcome"), outcomeWords(mark ?? "open"));
      for (const button of buttons) button.setAttribute("aria-pressed", `${button.value === mark}`);
    };
    const give = (mark: HandMark | undefined) => {
      handMarks.set(key, mark);
      show(mark);
      this.drawScores(handMarks.all());
    };
    show(given);
    return create("p", { class: "activity-row no-print" }, t("homework.results.your_mark"), ...buttons);
  }

  #save(): void {
    const { assignment } = this.group;
    const rows = spreadsheetRows(this.group, handMarks.all(), this.#missing, this.problems);
    downloadCsv(`${fileStem([titleOf(assignment), assignment.code])}.csv`, rows);
  }
}
