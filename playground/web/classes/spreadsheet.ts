// One assignment's results as the rows of a spreadsheet.

import type { Cell } from "../lib/csv";
import type { Problems } from "../lib/problems";
import { t } from "../lib/strings";
import type { Group } from "./gather";
import { itemTitle, type Outcome } from "./marking";
import { answerText } from "./review";
import { countOf, type HandMarks, outcomesOf } from "./scores";

/** Numbers, so that the teacher can add them up. An answer that is not marked yet is left empty. */
const POINTS: Record<Outcome, Cell> = { right: 1, wrong: 0, blank: 0, partial: "", open: "", running: "" };
const DETAILS = ["answer", "first", "attempts", "hints", "solution"] as const;

/** The points for all items come first, then the details of each. `missing` names get empty rows. */
export function spreadsheetRows(group: Group, byHand: HandMarks, missing: string[], problems: Problems): Cell[][] {
  const { items, code } = group.assignment;
  const head = [
    ...(["name", "class", "right", "questions"] as const).map((column) => t(`homework.results.${column}`)),
    ...items.map((item, index) => `${index + 1}. ${itemTitle(item, problems)}`),
    ...items.flatMap((_, index) => DETAILS.map((detail) => t(`homework.columns.${detail}`, { number: index + 1 }))),
  ];
  const rows = group.students.map((student) => {
    const outcomes = outcomesOf(student, byHand);
    const details = student.marks.flatMap((marked) => {
      const { last, first, attempts, hints, solution } = marked.answer;
      return [answerText(last, marked), answerText(first, marked), attempts, hints, Number(solution)];
    });
    const points = outcomes.map((outcome) => POINTS[outcome]);
    return [student.name, code, countOf(outcomes, "right"), items.length, ...points, ...details];
  });
  const emptyRow = (name: string) => [name, code, ...head.slice(2).map(() => "")];
  return [head, ...rows, ...missing.map(emptyRow)];
}
