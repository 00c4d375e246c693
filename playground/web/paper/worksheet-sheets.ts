// Fills the page's templates with a class set: a sheet for each student, the shared key, then each copy's answers.

import { classSet, type Move, type SheetCopy } from "wasm:classroom";
import { create, find, findAll } from "../lib/dom";
import { part, parts } from "../lib/parts";
import { drawCodes } from "./worksheet-codes";
import type { Order } from "./worksheet-order";

export function makeSheets(worksheet: HTMLElement, singleKey: HTMLElement, order: Order): HTMLElement[] {
  const copies = deal(worksheet.dataset.level ?? "", order);
  const sheets = [
    ...copies.map((copy) => studentSheet(worksheet, copy)),
    sharedKey(singleKey),
    ...answerPages(worksheet, copies),
  ];
  for (const sheet of sheets) {
    fill(sheet, "code", order.code);
    for (const element of findAll(sheet, "[data-set-only]")) element.hidden = false;
  }
  return sheets;
}

function deal(level: string, { copies, code }: Order): SheetCopy[] {
  const set = classSet(level, code, copies);
  if (!set) throw new Error(`the engine has no level "${level}"`);
  return set;
}

function studentSheet(worksheet: HTMLElement, { number, puzzles }: SheetCopy): HTMLElement {
  const sheet = stamp(worksheet, "student");
  sheet.dataset.sheet = "student";
  sheet.dataset.copy = String(number);
  sheet.dataset.puzzles = puzzles.map((puzzle) => puzzle.position).join(" ");
  fill(sheet, "copy", number);
  for (const [index, slot] of parts(sheet, "diagram").entries()) {
    slot.innerHTML = puzzles[index]?.svg ?? "";
  }
  drawCodes(sheet);
  return sheet;
}

/** The single sheet's key, without the puzzles that only that sheet has. */
function sharedKey(singleKey: HTMLElement): HTMLElement {
  const key = singleKey.cloneNode(true) as HTMLElement;
  for (const element of findAll(key, "[data-single-only]")) element.remove();
  return key;
}

function answerPages(worksheet: HTMLElement, copies: SheetCopy[]): HTMLElement[] {
  const perPage = Number(worksheet.dataset.answersPerPage);
  return Array.from({ length: Math.ceil(copies.length / perPage) }, (_, index) => {
    const page = stamp(worksheet, "answers");
    page.dataset.sheet = "key";
    const rows = copies.slice(index * perPage, (index + 1) * perPage).map((copy) => answerRows(worksheet, copy));
    find(page, "table").append(...rows);
    return page;
  });
}

function answerRows(worksheet: HTMLElement, { number, puzzles }: SheetCopy): HTMLElement {
  const rows = find(stamp(worksheet, "copy"), "tbody");
  rows.dataset.copy = String(number);
  fill(rows, "copy", number);
  for (const [index, { position, moves, costs }] of puzzles.entries()) {
    const row = find(rows, `tr:nth-child(${index + 1})`);
    row.dataset.puzzle = position;
    fill(row, "start", stacksText(position));
    fill(row, "minimum", moves.length);
    fill(row, "costs", costs.join("+"));
    const list = part(row, "moves");
    list.toggleAttribute("data-moves");
    list.append(...moves.map(moveItem));
  }
  return rows;
}

/** `BCAB` as `3 | 41 | 2`, which can be checked against a sheet's picture at a glance. */
function stacksText(position: string): string {
  const stack = (peg: string) => [...position].flatMap((on, index) => (on === peg ? [index + 1] : [])).reverse();
  return ["A", "B", "C"].map((peg) => stack(peg).join("") || "–").join(" | ");
}

function moveItem({ disc, from, to }: Move): HTMLElement {
  return create("li", {}, create("b", {}, `${disc}`), ` ${from}→${to} `);
}

function stamp(worksheet: HTMLElement, name: string): HTMLElement {
  const template = part<HTMLTemplateElement>(worksheet, `${name}-template`);
  return document.importNode(find(template.content, "*"), true);
}

function fill(root: HTMLElement, name: string, value: string | number): void {
  for (const element of parts(root, name)) element.textContent = String(value);
}
