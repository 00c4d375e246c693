// One assignment's table of students by problems, and the problems that went worst.

import { create } from "../lib/dom";
import type { Problems } from "../lib/problems";
import { t } from "../lib/strings";
import type { Group, Student } from "./gather";
import { itemTitle, type Outcome } from "./marking";
import type { Answer } from "./receipt";
import { effortWords, SIGNS } from "./review";
import { columnsOf, countOf, type HandMarks, labelOf, outcomesOf } from "./scores";

const MOST_WORST = 3;

export function tableParts(group: Group, byHand: HandMarks, problems: Problems): HTMLElement[] {
  const heading = (text: string, title = text) => create("th", { scope: "col", title }, text);
  const numbers = group.assignment.items.map((item, index) => heading(`${index + 1}`, itemTitle(item, problems)));
  const head = create("tr", {}, heading(t("homework.results.name")), heading(t("homework.results.right")), ...numbers);

  const sums = columnsOf(group, byHand).map((column) => create("td", {}, `${countOf(column, "right")}`));
  const sumLabel = t("homework.results.right_of", { count: group.students.length });
  const foot = create("tr", {}, create("th", { scope: "row", colspan: "2" }, sumLabel), ...sums);

  const rows = group.students.map((student, index) => row(student, index, byHand));
  return [create("thead", {}, head), create("tbody", {}, ...rows), create("tfoot", {}, foot)];
}

function row(student: Student, index: number, byHand: HandMarks): HTMLElement {
  const outcomes = outcomesOf(student, byHand);
  const right = countOf(outcomes, "right");
  const name = create("button", { type: "button", "data-student-index": `${index}` }, labelOf(student));
  return create(
    "tr",
    { "data-name": student.name, "data-right": `${right}` },
    create("th", { scope: "row" }, name),
    create("td", {}, create("b", {}, `${right}`), `/${outcomes.length}`),
    ...student.marks.map(({ answer }, item) => cell(outcomes[item] as Outcome, answer)),
  );
}

/** The outcome's symbol, above a short form of the attempts and help. The full text is its label and tooltip. */
function cell(outcome: Outcome, answer: Answer): HTMLElement {
  const words = [t(`homework.outcome.${outcome}`), effortWords(answer)].filter(Boolean).join(", ");
  const short = [
    answer.attempts > 1 ? `${answer.attempts}×` : "",
    answer.hints > 0 ? t("homework.results.hints", { count: answer.hints }) : "",
    answer.solution ? t("homework.results.solution") : "",
  ];
  const text = `${SIGNS[outcome]}\n${short.filter(Boolean).join(" ")}`;
  return create("td", { "data-outcome": outcome, "aria-label": words, title: words }, text);
}

/** The items that most students got wrong or left blank. An answer that waits for the teacher counts neither way. */
export function worstItems(group: Group, byHand: HandMarks, problems: Problems): HTMLElement[] {
  const columns = columnsOf(group, byHand);
  const missed = group.assignment.items.map((item, index) => {
    const column = columns[index] ?? [];
    return { item, number: index + 1, count: countOf(column, "wrong") + countOf(column, "blank") };
  });
  const worst = missed.filter(({ count }) => count > 0).sort((one, other) => other.count - one.count);
  return worst.slice(0, MOST_WORST).map(({ item, number, count }) => {
    const words = t("homework.results.missed", { count, all: group.students.length });
    return create("li", {}, create("b", {}, `${number}. ${itemTitle(item, problems)}`), ` ${words}`);
  });
}
