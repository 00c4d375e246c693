// One question on paper. templates/widgets/problems/sheet.html writes the same markup.

import { create, findAll } from "../lib/dom";
import type { Problems } from "../lib/problems";
import { t } from "../lib/strings";
import type { Item } from "./setup";

/** A problem's HTML without what only works on a screen, and without ids, since it is copied many times. */
export function onPaper(html: string, problems: Problems): DocumentFragment {
  const nodes = problems.html(html);
  for (const board of findAll(nodes, ".on-screen")) board.remove();
  for (const element of findAll(nodes, "[id]")) element.removeAttribute("id");
  for (const element of findAll(nodes, "[tabindex]")) element.removeAttribute("tabindex");
  return nodes;
}

export function numbered(number: number | undefined, ...content: (Node | string)[]): HTMLElement {
  return create("div", { class: "question" }, create("b", {}, String(number ?? "")), create("div", {}, ...content));
}

export function choiceList(choices: string[], problems: Problems): HTMLElement[] {
  const items = choices.map((choice) => create("li", {}, onPaper(choice, problems)));
  return items.length > 0 ? [create("ol", { class: "lettered" }, ...items)] : [];
}

export function question(item: Item, number: number, index: number, problems: Problems): HTMLElement {
  if (typeof item !== "string") {
    return numbered(number, create("p", { class: "question-typed" }, item.text.trim()), ...blanks("lines", item.lines));
  }
  const { hasAnswerLine, lines = 0, unit = "" } = problems.find(item) ?? {};
  const { statement, choices, puzzle } = problems.version(item, index);
  const content: Node[] = [onPaper(statement, problems), ...choiceList(choices, problems)];
  if (puzzle) {
    const note = create("p", { class: "question-note" }, t("sheets.boxes"));
    content.push(onPaper(puzzle.picture, problems), note, ...blanks("boxes", puzzle.boxes));
  }
  content.push(...blanks("lines", lines));
  if (hasAnswerLine) {
    content.push(create("p", { class: "question-answer" }, t("sheets.answer"), create("span"), unit));
  }
  const element = numbered(number, ...content);
  element.dataset.problem = item;
  return element;
}

function blanks(shape: "lines" | "boxes", count: number): HTMLElement[] {
  const spaces = Array.from({ length: count }, () => create("span"));
  return count > 0 ? [create("div", { class: `question-${shape}` }, ...spaces)] : [];
}
