// One assignment's results as the rows of a spreadsheet, for the CSV file and for the workbook.

import type { Cell } from "../../lib/csv";
import type { Problems } from "../../lib/problems";
import { t } from "../../lib/strings";
import { itemTitle } from "../marking";
import { answerText } from "../review";
import type { Column, Result, Scored } from "./register";
import { labelOf } from "./words";

const DETAILS = ["answer", "first", "attempts", "hints", "solution"] as const;

/**
 * The points for all items come first, then the details of each. Teachers' formulas rely on that order, so the mark and
 * the comments come last. Students with no receipt follow the others.
 */
export function spreadsheetRows({ work, results }: Column, className: string, problems: Problems): Cell[][] {
  const { items } = work.assignment;
  const written = [...items.keys()].filter((index) => results.some(({ answers }) => answers[index]?.byHand));
  const counted = [
    ...(["right", "questions"] as const).map((column) => t(`homework.results.${column}`)),
    ...items.map((item, index) => `${index + 1}. ${itemTitle(item, problems)}`),
    ...items.flatMap((_, index) => DETAILS.map((detail) => t(`homework.columns.${detail}`, { number: index + 1 }))),
  ];
  const head = [
    ...(["name", "class"] as const).map((column) => t(`homework.results.${column}`)),
    ...counted,
    t("results.mark"),
    ...written.map((index) => t("results.comment_column", { number: index + 1 })),
  ];
  const row = ({ student, answers, points, mark }: Result): Cell[] => [
    labelOf(student),
    className,
    ...(answers.length > 0
      ? [points, items.length, ...answers.map(pointsOf), ...answers.flatMap(detailsOf)]
      : counted.map(() => "")),
    mark ?? "",
    ...written.map((index) => answers[index]?.byHand?.comment ?? ""),
  ];
  const absent = results.filter(({ student, counted }) => student.isListed && !counted);
  return [head, ...[...results.filter(({ counted }) => counted), ...absent].map(row)];
}

/** A number, so that the teacher can add them up. An answer that is not marked yet is left empty. */
function pointsOf({ outcome, points }: Scored): Cell {
  return outcome === "open" || outcome === "running" ? "" : Math.round(100 * points) / 100;
}

function detailsOf(scored: Scored): Cell[] {
  const { last, first, attempts, hints, solution } = scored.answer;
  return [answerText(last, scored), answerText(first, scored), attempts, hints, Number(solution)];
}
