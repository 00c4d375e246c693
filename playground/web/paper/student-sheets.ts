// The students' sheets. Each version of a question is laid out once, however many copies have it.

import { create, nextTask } from "../lib/dom";
import type { Problems } from "../lib/problems";
import { copyLabel, firstHead, runningHead } from "./heads";
import type { Copy, Order } from "./order";
import { page, paginate, ROOM, tallest } from "./pages";
import { question } from "./question";
import type { Block, Ruler } from "./ruler";

export interface StudentSheets {
  sheets: HTMLElement[];
  pages: number;
  /** The numbers of the questions that are taller than a page, and so are cut in two. */
  split: number[];
}

interface Tools {
  problems: Problems;
  ruler: Ruler;
  brand: Node;
}

const COPIES_AT_A_TIME = 8;
/** As wide as any page number. */
const WIDEST_PAGE_NUMBER = 88;

export async function studentSheets(order: Order, { problems, ruler, brand }: Tools): Promise<StudentSheets> {
  const { layout, copies } = order;
  const words = (copy: Copy) => [order.title, copyLabel(order, copy), copy.name];
  const heads = (head: (copy: Copy) => HTMLElement) => ruler.measure(longestNamed(copies).map(head));
  const firstRoom = ROOM[layout] - tallest(await heads((copy) => firstHead(order, copy, brand)));
  const room =
    ROOM[layout] - tallest(await heads((copy) => runningHead(words(copy), WIDEST_PAGE_NUMBER, WIDEST_PAGE_NUMBER)));

  const blocksByItem: Map<number, Block[]>[] = [];
  for (const [place, item] of order.items.entries()) {
    const versions = [...new Set(copies.map((copy) => copy.versions[place] ?? 0))];
    const measured = await ruler.measure(versions.map((version) => question(item, place + 1, version, problems)));
    const blocks = new Map<number, Block[]>();
    for (const [index, block] of measured.entries()) {
      blocks.set(versions[index] ?? 0, await ruler.fit(block, place === 0 ? firstRoom : room));
    }
    blocksByItem.push(blocks);
  }

  const sheet = (copy: Copy) => {
    const blocks = copy.versions.flatMap((version, place) => blocksByItem[place]?.get(version) ?? []);
    const pages = paginate(blocks, firstRoom, room).map((blocks, index, all) => {
      const head = index === 0 ? firstHead(order, copy, brand) : runningHead(words(copy), index + 1, all.length);
      return page(layout, head, blocks);
    });
    return create("div", { "data-sheet": "student", "data-puzzles": puzzlesOf(order, copy, problems) }, ...pages);
  };
  const sheets: HTMLElement[] = [];
  for (const copy of copies) {
    sheets.push(sheet(copy));
    if (sheets.length % COPIES_AT_A_TIME === 0) await nextTask();
  }
  // A single sheet for the whole class is photocopied and cut, so print it on both halves of the page.
  const [only] = sheets;
  if (layout === "half" && order.audience === "one" && only?.children.length === 1) {
    sheets.push(only.cloneNode(true) as HTMLElement);
  }

  const isSplit = (blocks: Map<number, Block[]>) => [...blocks.values()].some((pieces) => pieces.length > 1);
  const split = blocksByItem.flatMap((blocks, place) => (isSplit(blocks) ? [place + 1] : []));
  return { sheets, pages: markPages(sheets, layout === "half" ? 2 : 1), split };
}

/** Marks each page as the top or bottom of a piece of paper. Returns the number of pieces. */
function markPages(sheets: HTMLElement[], toAPage: number): number {
  const pages = sheets.flatMap((sheet) => [...sheet.children]);
  for (const [index, page] of pages.entries()) page.classList.add(index % toAPage === 0 ? "paper-top" : "paper-bottom");
  return Math.ceil(pages.length / toAPage);
}

/** The copies whose headings may take the most lines. */
function longestNamed(copies: Copy[]): Copy[] {
  const length = ({ name, label }: Copy) => name.length + label.length;
  return [...copies].sort((left, right) => length(right) - length(left)).slice(0, 5);
}

function puzzlesOf({ items }: Order, { versions }: Copy, problems: Problems): string {
  const start = (item: (typeof items)[number], place: number) =>
    typeof item === "string" ? (problems.version(item, versions[place] ?? 0).puzzle?.from ?? []) : [];
  return items.flatMap(start).join(" ");
}
