// The students' sheets. Each version of a question is laid out once, however many copies have it.

import { create } from "../lib/dom";
import { t } from "../lib/strings";
import { copyLabel, firstHead, runningHead } from "./heads";
import type { Copy, Order } from "./order";
import { HALF_ROOM, page, paginate, ROOM, tallest } from "./pages";
import { question, type Stock } from "./question";
import type { Block, Ruler } from "./ruler";
import type { Steps } from "./steps";

export interface StudentSheets {
  sheets: HTMLElement[];
  pages: number;
  /** The numbers of the questions that are taller than a page, and so are cut in two. */
  split: number[];
  /** Whether two sheets share each page. */
  isHalved: boolean;
}

/** A question's blocks, by version. */
type Versions = Map<number, Block[]>;

const COPIES_AT_A_TIME = 8;
/** As wide as any page number. */
const WIDEST_PAGE_NUMBER = 88;

export function* studentSheets(order: Order, stock: Stock, ruler: Ruler): Steps<StudentSheets> {
  const { layout, copies } = order;
  const words = (copy: Copy) => [order.title, copyLabel(order, copy), copy.name];
  const longest = longestNamed(copies);
  const head = tallest(yield* ruler.measure(longest.map((copy) => firstHead(order, copy, stock.blank))));
  const laterHeads = longest.map((copy) => runningHead(words(copy), WIDEST_PAGE_NUMBER, WIDEST_PAGE_NUMBER));
  const [firstRoom, room] = [ROOM - head, ROOM - tallest(yield* ruler.measure(laterHeads))];

  const questions: Versions[] = [];
  for (const [place, problem] of order.problems.entries()) {
    const indexes = [...new Set(copies.map((copy) => copy.versions[place] ?? 0))];
    const elements = indexes.map((index) => question({ number: place + 1, problem, index }, order.isTest, stock));
    const versions: Versions = new Map();
    for (const [at, block] of (yield* ruler.measure(elements)).entries()) {
      versions.set(indexes[at] ?? 0, yield* ruler.fit(block, place === 0 ? firstRoom : room));
    }
    questions.push(versions);
  }

  const blocksOf = (copy: Copy) => copy.versions.flatMap((index, place) => questions[place]?.get(index) ?? []);
  const fitsHalf = (copy: Copy) => blocksOf(copy).reduce((sum, { height }) => sum + height, head) <= HALF_ROOM;
  const isHalved = layout === "half" && copies.every(fitsHalf);
  const paginated = copies.map((copy) => paginate(blocksOf(copy), firstRoom, room));
  const pagesEach = evenLength(paginated);
  const sheets: HTMLElement[] = [];
  for (const [at, copy] of copies.entries()) {
    const pages = Array.from({ length: pagesEach }, (_, index) => {
      const head = index === 0 ? firstHead(order, copy, stock.blank) : runningHead(words(copy), index + 1, pagesEach);
      const blocks = paginated[at]?.[index];
      const element = page(layout, head, blocks ?? []);
      if (!blocks) element.append(create("p", { class: "paper-spare" }, t("builder.paper.spare")));
      return element;
    });
    const marks = { "data-puzzles": puzzlesOf(order, copy, stock), ...(copy.name && { "data-name": copy.name }) };
    sheets.push(create("div", { "data-sheet": "student", ...marks }, ...pages));
    if (sheets.length % COPIES_AT_A_TIME === 0) yield;
  }
  // A single sheet for the whole class is photocopied and cut, so print it on both halves of the page.
  if (isHalved && order.audience === "one") sheets.push(...sheets.map((only) => only.cloneNode(true) as HTMLElement));

  const isSplit = (versions: Versions) => [...versions.values()].some((pieces) => pieces.length > 1);
  const split = questions.flatMap((versions, place) => (isSplit(versions) ? [place + 1] : []));
  return { sheets, pages: markPages(sheets, isHalved), split, isHalved };
}

/** The pages that every copy gets. If any has several, all get whole leaves, so that no two share one when printed on both sides. */
function evenLength(copies: Block[][][]): number {
  const most = Math.max(...copies.map((pages) => pages.length));
  return copies.length > 1 && most > 1 ? most + (most % 2) : most;
}

/** Marks each page as the top or bottom of a piece of paper. Returns the number of pieces. */
function markPages(sheets: HTMLElement[], isHalved: boolean): number {
  const pages = sheets.flatMap((sheet) => [...sheet.children]);
  for (const [index, page] of pages.entries()) {
    page.classList.add(isHalved && index % 2 === 1 ? "paper-bottom" : "paper-top");
    page.classList.toggle("paper-half", isHalved);
  }
  return Math.ceil(pages.length / (isHalved ? 2 : 1));
}

/** The copies whose headings may take the most lines. */
function longestNamed(copies: Copy[]): Copy[] {
  const length = ({ name, label }: Copy) => name.length + label.length;
  return [...copies].sort((left, right) => length(right) - length(left)).slice(0, 5);
}

function puzzlesOf(order: Order, { versions }: Copy, { problems }: Stock): string {
  const puzzles = order.problems.flatMap(({ key }, place) => problems.version(key, versions[place] ?? 0).puzzles);
  return puzzles.map(({ from }) => from).join(" ");
}
