// A month of results.

import { create, setText } from "../lib/dom";
import { onPress, part, setEnabled } from "../lib/parts";
import { t } from "../lib/strings";
import { dayOf, formatDay, isoDate, startOf, today } from "./daily-days";
import { isUnaided, type Result, readResults } from "./daily-history";

/** The most weeks that a month can span. All are always drawn, so that the calendar keeps its height. */
const WEEKS = 6;

/** Returns the function that redraws the month on show. */
export function wireCalendar(root: HTMLElement, signal: AbortSignal): () => void {
  let monthsBack = 0;

  function draw(): void {
    const now = startOf(today());
    const firstOf = (later: number) => dayOf(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() - monthsBack + later));
    const [first, end] = [firstOf(0), firstOf(1)];
    const sunday = first - startOf(first).getUTCDay();
    const week = (index: number) => Array.from({ length: 7 }, (_, weekday) => sunday + 7 * index + weekday);
    const results = readResults();
    const cellOf = (day: number) => (day >= first && day < end ? cell(day, results[isoDate(day)]) : create("td"));
    const rows = Array.from({ length: WEEKS }, (_, index) => create("tr", {}, ...week(index).map(cellOf)));

    setText(part(root, "month"), formatDay(first, { month: "long", year: "numeric" }));
    setEnabled(part(root, "later"), monthsBack !== 0);
    const head = create("thead", {}, create("tr", {}, ...week(0).map(heading)));
    part(root, "calendar").replaceChildren(head, create("tbody", {}, ...rows));
  }

  for (const [name, change] of Object.entries({ earlier: 1, later: -1 })) {
    const turn = () => {
      monthsBack = Math.max(0, monthsBack + change);
      draw();
    };
    onPress(part(root, name), turn, signal);
  }
  return draw;
}

function heading(day: number): HTMLElement {
  const [letter, name] = [formatDay(day, { weekday: "narrow" }), formatDay(day, { weekday: "long" })];
  return create("th", { scope: "col" }, create("span", { "aria-hidden": "true" }, letter), spoken(name));
}

function cell(day: number, result: Result | undefined): HTMLElement {
  const element = create("td", {}, create("span", {}, String(startOf(day).getUTCDate())));
  if (day === today()) element.setAttribute("aria-current", "date");
  if (result) {
    const mark = isUnaided(result) ? "solved" : "helped";
    element.dataset.mark = mark;
    element.append(spoken(` ${t(`daily.mark.${mark}`)}`));
  }
  return element;
}

function spoken(text: string): HTMLElement {
  return create("span", { class: "visually-hidden" }, text);
}
