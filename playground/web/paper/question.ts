// One question on a student's sheet, and its answer in the key.

import { create, find, findAll } from "../lib/dom";
import { optionalPart, part, parts } from "../lib/parts";
import { type Problem, type Problems, type Puzzle, withPictures } from "../lib/problems";
import { type Blanks, fill } from "./blanks";

/** What sheets are made from. */
export interface Stock {
  problems: Problems;
  blank: Blanks;
}

/** A version of a problem, with its number on the sheet. */
export interface Asked {
  number: number;
  problem: Problem;
  index: number;
}

/** A problem's HTML without what only works on a screen, and without ids, since it is copied many times. */
export function onPaper(html: string, problems: Problems): DocumentFragment {
  const nodes = problems.html(html);
  for (const board of findAll(nodes, ".on-screen")) board.remove();
  for (const element of findAll(nodes, "[id]")) element.removeAttribute("id");
  for (const element of findAll(nodes, "[tabindex]")) element.removeAttribute("tabindex");
  return nodes;
}

export function choiceList(choices: string[], problems: Problems): HTMLElement[] {
  return choices.length > 0 ? [create("ol", { class: "lettered" }, ...choiceItems(choices, problems))] : [];
}

/** A test has no QR codes, since they open a board that students could play on. */
export function question({ number, problem, index }: Asked, isTest: boolean, stock: Stock): HTMLElement {
  const { statement, choices, puzzles } = stock.problems.version(problem.key, index);
  const element = numbered(stock.blank("question"), number, problem);
  element.dataset.problem = problem.key;
  const [puzzle] = puzzles;
  if (problem.kind === "moves" && puzzle) {
    part(element, "puzzle").prepend(onPaper(puzzle.picture, stock.problems));
    fill(part(element, "puzzle"), "boxes", ...spaces(puzzle.boxes));
  } else part(element, "puzzle").remove();
  if (problem.kind === "pair") fillPair(part(element, "pair"), puzzles, stock.problems);
  else part(element, "pair").remove();
  if (isTest) for (const code of parts(element, "code")) code.remove();

  fill(element, "choices", ...choiceItems(choices, stock.problems));
  fill(element, "lines", ...spaces(problem.lines));
  fill(element, "unit", problem.unit);
  if (!problem.hasAnswerLine) part(element, "answer-line").remove();
  part(element, "body").prepend(onPaper(statement, stock.problems));
  return element;
}

export function answer({ number, problem, index }: Asked, withStatement: boolean, stock: Stock): HTMLElement {
  const version = stock.problems.version(problem.key, index);
  const nodes = (html: string) => html && onPaper(html, stock.problems);
  const element = numbered(stock.blank("key-answer"), number, problem);
  const statement = withStatement ? [nodes(withPictures(version)), ...choiceList(version.choices, stock.problems)] : [];
  element.dataset.kind = problem.kind;
  part(element, "statement").after(nodes(version.solution));
  fill(element, "title", problem.title);
  fill(element, "answer", nodes(version.answer));
  fill(element, "statement", ...statement);
  fill(element, "guide", nodes(version.guide));
  return element;
}

/** Other text of the key, in line with its answers. */
export function underNumber(number: number | undefined, content: Node[], { blank }: Stock): HTMLElement {
  const element = blank("key-answer");
  find(element, "b").textContent = String(number ?? "");
  part(element, "body").replaceChildren(...content);
  return element;
}

function numbered(element: HTMLElement, number: number, { language }: Problem): HTMLElement {
  find(element, "b").textContent = String(number);
  if (language !== document.documentElement.lang) element.lang = language;
  return element;
}

function fillPair(pair: HTMLElement, puzzles: Puzzle[], problems: Problems): void {
  for (const [place, { picture, from, boxes }] of puzzles.entries()) {
    const half = find(pair, `:scope > :nth-child(${place + 1})`);
    part(half, "letter").after(onPaper(picture, problems));
    optionalPart(half, "code")?.firstElementChild?.setAttribute("data-from", from);
    fill(half, "boxes", ...spaces(boxes));
    part(half, boxes > 0 ? "reasoned" : "played").remove();
  }
}

function choiceItems(choices: string[], problems: Problems): HTMLElement[] {
  return choices.map((choice) => create("li", {}, onPaper(choice, problems)));
}

function spaces(count: number): HTMLElement[] {
  return Array.from({ length: count }, () => create("span"));
}
