// The register as a table: students by assignments, with each student's mean beside the name.

import { create } from "../../lib/dom";
import { t } from "../../lib/strings";
import { type Column, meanOf, type Register, type Result } from "./register";
import { formatMark, headingOf, labelOf } from "./words";

export function registerParts({ students, columns, means }: Register): HTMLElement[] {
  const heading = (content: Node | string) => create("th", { scope: "col" }, content);
  const head = [t("homework.results.name"), t("results.mean"), ...columns.map(opener)].map(heading);
  const rows = students.map((student, row) => {
    const results = columns.map((column) => column.results[row] as Result);
    const mean = means[row];
    return create(
      "tr",
      { "data-name": student.name, "data-mark": mean?.toFixed(1) ?? "" },
      create("th", { scope: "row" }, labelOf(student)),
      markCell(mean, results.some(isProvisional)),
      ...results.map(resultCell),
    );
  });
  const classMeans = [means, ...columns.map(({ results }) => results.map(({ mark }) => mark))].map(meanOf);
  const foot = [create("th", { scope: "row" }, t("results.class_mean")), ...classMeans.map((m) => markCell(m, false))];
  return [
    create("thead", {}, create("tr", {}, ...head)),
    create("tbody", {}, ...rows),
    create("tfoot", {}, create("tr", {}, ...foot)),
  ];
}

export function isProvisional({ waiting, isInDoubt }: Result): boolean {
  return waiting > 0 || isInDoubt;
}

function opener(column: Column): HTMLElement {
  const title = headingOf(column);
  return create("button", { type: "button", "data-work": column.work.key, title }, create("span", {}, title));
}

function resultCell(result: Result): HTMLElement {
  if (result.counted || result.isInDoubt) return markCell(result.mark, isProvisional(result));
  const words = t("results.not_sent");
  const text = result.mark === undefined ? "–" : formatMark(result.mark);
  return create("td", { class: "register-missing", "aria-label": `${text} ${words}`, title: words }, text);
}

function markCell(mark: number | undefined, isOpen: boolean): HTMLElement {
  const text = mark === undefined ? "" : formatMark(mark);
  if (!isOpen) return create("td", {}, text || "–");
  const words = t("results.provisional");
  return create("td", { class: "register-open", "aria-label": `${text} ${words}`, title: words }, `${text}?`);
}
