// The key, made for marking fast: each copy's final answers, then the working once.

import { create } from "../lib/dom";
import type { Problem, Problems } from "../lib/problems";
import { t } from "../lib/strings";
import { copyLabel, keyHead, runningHead } from "./heads";
import type { Copy, Order } from "./order";
import { page, paginate, ROOM, tallest } from "./pages";
import { answer, onPaper, type Stock, underNumber } from "./question";
import type { Block, Ruler } from "./ruler";
import type { Steps } from "./steps";

/** A problem, and its place on the sheet. */
interface Column {
  problem: Problem;
  place: number;
}

const ROWS_IN_A_TABLE = 12;
const MOST_COLUMNS = 8;

export function* keyPages(order: Order, stock: Stock, ruler: Ruler): Steps<HTMLElement[]> {
  const words = [t("sheets.key_of", { title: order.title }), order.code, order.fingerprint];
  const firstRoom = ROOM - tallest(yield* ruler.measure([keyHead(order, stock.blank)]));
  const room = ROOM - tallest(yield* ruler.measure([runningHead(words, 1, 1)]));
  const blocks: Block[] = [];
  for (const [title, elements] of sections(order, stock)) {
    const headings = yield* ruler.measure(
      title && elements.length > 0 ? [create("h3", { class: "key-heading" }, title)] : [],
    );
    blocks.push(...headings.map((block) => ({ ...block, keepsWithNext: true })));
    for (const block of yield* ruler.measure(elements)) {
      blocks.push(...(yield* ruler.fit(block, firstRoom - tallest(headings))));
    }
  }
  return paginate(blocks, firstRoom, room).map((blocks, index, all) => {
    const head = index === 0 ? keyHead(order, stock.blank) : runningHead(words, index + 1, all.length);
    const element = page("normal", head, blocks);
    element.classList.add("paper-top");
    element.dataset.sheet = "key";
    return element;
  });
}

/** Each section's heading and contents. */
function* sections(order: Order, stock: Stock): Generator<[string, HTMLElement[]]> {
  const columns = order.problems.map((problem, place) => ({ problem, place }));
  const first = order.copies[0] as Copy;
  const hasVersions = order.copies.length > 1;
  if (hasVersions) {
    const where = ({ problem }: Column) => stock.problems.kinds[problem.kind].keyAnswers;
    const varies = ({ problem }: Column) => problem.count > 1;
    const byCopy = columns.filter((column) => where(column) === "by copy");
    // A long answer that is the same on every copy appears only in the working.
    const tabled = columns.filter(
      (column) => !byCopy.includes(column) && (where(column) !== "apart" || varies(column)),
    );
    const long = tabled.filter((column) => where(column) !== "table");
    const hasTable = tabled.some(varies) || byCopy.length === 0;
    const advice =
      first.name && columns.some(varies) ? [create("p", { class: "key-advice" }, t("builder.key.by_number"))] : [];
    yield [t("builder.key.answers"), hasTable ? [...advice, ...tables(order, tabled, stock.problems)] : advice];
    yield [t("builder.key.moves"), hasTable ? long.flatMap((column) => answersByVersion(order, column, stock)) : []];
    for (const column of byCopy) {
      yield [t("builder.key.pairs", { number: column.place + 1 }), answersByCopy(order, column, stock.problems)];
    }
  }
  // Repeat a statement that varies, because the teacher may be holding a copy with other values. A teacher's own has no title.
  const working = ({ problem, place }: Column) => {
    const withStatement = problem.isOwn === true || (hasVersions && problem.count > 1);
    return answer({ number: place + 1, problem, index: first.versions[place] ?? 0 }, withStatement, stock);
  };
  yield [hasVersions ? t("builder.key.working", { copy: copyLabel(order, first) }) : "", columns.map(working)];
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
    const { answer, puzzles } = problems.version(problem.key, index);
    if (puzzles.length > 0 || !answer) {
      return create("td", {}, `${puzzles[0]?.minimum ?? ""} `, create("small", {}, versionName(index)));
    }
    return create("td", {}, onPaper(problem.unit ? answer.replace(` ${problem.unit}`, "") : answer, problems));
  };
  const who = create("th", { scope: "row" }, create("b", {}, copy.label), ` ${copy.name}`);
  return create("tr", {}, who, ...columns.map(cell));
}

/** The answers that are too long for the table: a shortest solution or an open answer, for each version used. */
function answersByVersion({ copies }: Order, { problem, place }: Column, stock: Stock): HTMLElement[] {
  const dealt = [...new Set(copies.map((copy) => copy.versions[place] ?? 0))].sort((left, right) => left - right);
  const entries = dealt.map((index) => {
    const { answer, solution, guide } = stock.problems.version(problem.key, index);
    return entry(versionName(index), onPaper(answer || solution || guide, stock.problems));
  });
  if (stock.problems.kinds[problem.kind].keyAnswers === "together") return [underNumber(place + 1, entries, stock)];
  return entries.map((entry, index) => underNumber(index === 0 ? place + 1 : undefined, [entry], stock));
}

/** The answers of a problem that is different on every copy. */
function answersByCopy({ copies }: Order, { problem, place }: Column, problems: Problems): HTMLElement[] {
  return copies.map(({ label, name, versions }) => {
    const answer = onPaper(problems.version(problem.key, versions[place] ?? 0).answer, problems);
    const element = entry(label, name, answer);
    element.dataset.copy = label;
    return element;
  });
}

function entry(label: string, ...content: (Node | string)[]): HTMLElement {
  return create("div", { class: "key-version" }, create("b", {}, label), create("div", {}, ...content));
}

function versionName(index: number): string {
  return `v${index + 1}`;
}

function groupsOf<Item>(items: Item[], size: number): Item[][] {
  const count = items.length > 0 ? Math.ceil(items.length / size) : 0;
  return Array.from({ length: count }, (_, index) => items.slice(index * size, (index + 1) * size));
}
