// One assignment's table of students by problems, and the problems that went worst.

import { create } from "../../lib/dom";
import type { Problems } from "../../lib/problems";
import { t } from "../../lib/strings";
import { itemTitle } from "../marking";
import type { Column, Result, Scored } from "./register";
import { formatPoints, fullWords, labelOf, signOf } from "./words";

const MOST_WORST = 3;

export function tableParts(column: Column, problems: Problems): HTMLElement[] {
  const { items } = column.work.assignment;
  const heading = (text: string, title = text) => create("th", { scope: "col", title }, text);
  const numbers = items.map((item, index) => heading(`${index + 1}`, itemTitle(item, problems)));
  const head = create("tr", {}, heading(t("homework.results.name")), heading(t("homework.results.right")), ...numbers);

  const sums = items.map((_, index) => create("td", {}, `${countOf(column, index, ["right"])}`));
  const sumLabel = t("homework.results.right_of", { count: countedIn(column).length });
  const foot = create("tr", {}, create("th", { scope: "row", colspan: "2" }, sumLabel), ...sums);

  const rows = column.results.filter(({ sent }) => sent.length > 0).map((result) => row(result, items.length));
  return [create("thead", {}, head), create("tbody", {}, ...rows), create("tfoot", {}, foot)];
}

/** The results that have a receipt that counts. */
export function countedIn({ results }: Column): Result[] {
  return results.filter(({ counted }) => counted);
}

function countOf({ results }: Column, index: number, outcomes: Scored["outcome"][]): number {
  return results.filter(({ answers }) => outcomes.some((outcome) => outcome === answers[index]?.outcome)).length;
}

function row({ student, sent, counted, isInDoubt, answers, points }: Result, itemCount: number): HTMLElement {
  const name = create("button", { type: "button", "data-student-key": student.key }, labelOf(student));
  const several = sent.length > 1 ? [create("small", {}, t("homework.results.receipts", { count: sent.length }))] : [];
  const why = t(isInDoubt ? "results.whose" : "results.none_counts");
  const cells = counted
    ? [create("td", {}, create("b", {}, formatPoints(points)), `/${itemCount}`), ...answers.map(cell)]
    : [create("td", { colspan: `${itemCount + 1}`, class: "register-open" }, why)];
  const hooks = { "data-name": student.name, "data-right": counted ? `${points}` : "" };
  return create("tr", hooks, create("th", { scope: "row" }, name, ...several), ...cells);
}

/** The outcome's symbol, above a short form of the attempts and help. The full text is its label and tooltip. */
function cell(scored: Scored): HTMLElement {
  const { outcome, answer } = scored;
  const words = fullWords(scored);
  const short = [
    answer.attempts > 1 ? `${answer.attempts}×` : "",
    answer.hints > 0 ? t("homework.results.hints", { count: answer.hints }) : "",
    answer.solution ? t("homework.results.solution") : "",
  ];
  const text = `${signOf(scored)}\n${short.filter(Boolean).join(" ")}`;
  return create("td", { "data-outcome": outcome, "aria-label": words, title: words }, text);
}

/** The items that most students got wrong or left blank. An answer that waits for the teacher counts neither way. */
export function worstItems(column: Column, problems: Problems): HTMLElement[] {
  const missed = column.work.assignment.items.map((item, index) => {
    return { item, number: index + 1, count: countOf(column, index, ["wrong", "blank"]) };
  });
  const worst = missed.filter(({ count }) => count > 0).sort((one, other) => other.count - one.count);
  return worst.slice(0, MOST_WORST).map(({ item, number, count }) => {
    const words = t("homework.results.missed", { count, all: countedIn(column).length });
    return create("li", {}, create("b", {}, `${number}. ${itemTitle(item, problems)}`), ` ${words}`);
  });
}
