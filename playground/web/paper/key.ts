// The key, made for marking fast: each copy's final answers in a table, then the working once.

import { create } from "../lib/dom";
import type { Problem, Problems } from "../lib/problems";
import { t } from "../lib/strings";
import { copyLabel, keyHead, runningHead } from "./heads";
import type { Copy, Order } from "./order";
import { page, paginate, ROOM, tallest } from "./pages";
import { choiceList, numbered, onPaper } from "./question";
import type { Block, Ruler } from "./ruler";

/** A problem of the bank, and its place on the sheet. */
interface Column {
  problem: Problem;
  place: number;
}

const ROWS_IN_A_TABLE = 12;
const MOST_COLUMNS = 8;

export async function keyPages(order: Order, problems: Problems, ruler: Ruler): Promise<HTMLElement[]> {
  const columns = order.items.flatMap((item, place) => {
    const problem = typeof item === "string" ? problems.find(item) : undefined;
    return problem ? [{ problem, place }] : [];
  });
  const [first] = order.copies;
  if (!first || columns.length === 0) return [];

  const words = [t("sheets.key_of", { title: order.title }), order.code, order.fingerprint];
  const firstRoom = ROOM.normal - tallest(await ruler.measure([keyHead(order)]));
  const room = ROOM.normal - tallest(await ruler.measure([runningHead(words, 1, 1)]));
  const blocks: Block[] = [];
  const addSection = async (title: string, elements: HTMLElement[]) => {
    const headings = await ruler.measure(title && elements.length > 0 ? [heading(title)] : []);
    blocks.push(...headings.map((block) => ({ ...block, keepsWithNext: true })));
    for (const block of await ruler.measure(elements)) {
      blocks.push(...(await ruler.fit(block, firstRoom - tallest(headings))));
    }
  };

  const hasVersions = order.copies.length > 1;
  if (hasVersions) {
    const place = ({ problem }: Column) => problems.kinds[problem.kind].keyAnswers;
    // A long answer that is the same on every copy appears only in the working.
    const tabled = columns.filter((column) => place(column) !== "apart" || column.problem.count > 1);
    const long = tabled.filter((column) => place(column) !== "table");
    const longAnswers = long.flatMap((column) => answersByVersion(order, column, problems));
    await addSection(t("builder.key.answers"), tables(order, tabled, problems));
    await addSection(t("builder.key.moves"), longAnswers);
  }
  const title = hasVersions ? t("builder.key.working", { copy: copyLabel(order, first) }) : "";
  await addSection(
    title,
    columns.map((column) => working(first, column, hasVersions, problems)),
  );

  return paginate(blocks, firstRoom, room).map((blocks, index, all) => {
    const element = page("normal", index === 0 ? keyHead(order) : runningHead(words, index + 1, all.length), blocks);
    element.classList.add("paper-top");
    element.dataset.sheet = "key";
    return element;
  });
}

function heading(text: string): HTMLElement {
  return create("h3", { class: "key-heading" }, text);
}

/** Splits the answers into short tables, so that a heading row is always near. */
function tables(order: Order, columns: Column[], problems: Problems): HTMLElement[] {
  const evenWidth = Math.ceil(columns.length / Math.ceil(columns.length / MOST_COLUMNS));
  return groupsOf(columns, evenWidth).flatMap((group) =>
    groupsOf(order.copies, ROWS_IN_A_TABLE).map((copies) => {
      const corner = t(order.audience === "versions" ? "builder.key.version" : "builder.key.copy");
      const labels = [corner, ...group.map(({ place }) => String(place + 1))];
      const head = create("tr", {}, ...labels.map((label) => create("th", { scope: "col" }, label)));
      const rows = copies.map((copy) => row(copy, group, problems));
      const table = create("table", {}, create("thead", {}, head), create("tbody", {}, ...rows));
      return create("div", { class: "key-table" }, table);
    }),
  );
}

function row(copy: Copy, columns: Column[], problems: Problems): HTMLElement {
  const cell = ({ problem, place }: Column) => {
    const index = copy.versions[place] ?? 0;
    const { answer, puzzle } = problems.version(problem.key, index);
    if (puzzle || !answer)
      return create("td", {}, `${puzzle?.minimum ?? ""} `, create("small", {}, versionName(index)));
    return create("td", {}, onPaper(problem.unit ? answer.replace(` ${problem.unit}`, "") : answer, problems));
  };
  const who = create("th", { scope: "row" }, create("b", {}, copy.label), ` ${copy.name}`);
  return create("tr", {}, who, ...columns.map(cell));
}

/** The answers that are too long for the table: a shortest solution or an open answer, for each version used. */
function answersByVersion({ copies }: Order, { problem, place }: Column, problems: Problems): HTMLElement[] {
  const dealt = [...new Set(copies.map((copy) => copy.versions[place] ?? 0))].sort((left, right) => left - right);
  const entries = dealt.map((index) => {
    const { answer, solution, guide } = problems.version(problem.key, index);
    const text = create("div", {}, onPaper(answer || solution || guide, problems));
    return create("div", { class: "key-version" }, create("b", {}, versionName(index)), text);
  });
  if (problems.kinds[problem.kind].keyAnswers === "together") return [numbered(place + 1, ...entries)];
  return entries.map((entry, index) => numbered(index === 0 ? place + 1 : undefined, entry));
}

function working(copy: Copy, { problem, place }: Column, withStatement: boolean, problems: Problems): HTMLElement {
  const { statement, choices, puzzle, answer, solution, guide } = problems.version(
    problem.key,
    copy.versions[place] ?? 0,
  );
  const result = create("p", { class: "question-result" }, create("b", {}, problem.title));
  if (answer) result.append(" ", create("span", {}, onPaper(answer, problems)));
  const content: Node[] = [result];
  // Include the statement, because the teacher may be holding a copy with different values.
  if (withStatement && problem.count > 1) {
    const asked = [onPaper(statement + (puzzle?.picture ?? ""), problems), ...choiceList(choices, problems)];
    content.push(create("div", { class: "key-statement" }, ...asked));
  }
  content.push(onPaper(solution, problems));
  if (guide) content.push(create("p", {}, create("b", {}, t("sheets.guide"))), onPaper(guide, problems));
  return numbered(place + 1, ...content);
}

function versionName(index: number): string {
  return `v${index + 1}`;
}

function groupsOf<Item>(items: Item[], size: number): Item[][] {
  const count = items.length > 0 ? Math.ceil(items.length / size) : 0;
  return Array.from({ length: count }, (_, index) => items.slice(index * size, (index + 1) * size));
}
