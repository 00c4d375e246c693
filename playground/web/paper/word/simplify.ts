// Rewrites a sheet with only what Word has: paragraphs, lists and tables. `word.css` styles the result.

import { create, find, findAll } from "../../lib/dom";

const NOT_PRINTED = ".on-screen, .no-print, .anchor, .visually-hidden, .widget-notice, [hidden], script, template";

/** `paper` must still be in the page, and its pictures must have been replaced. */
export function simplify(paper: HTMLElement): void {
  const each = (selector: string, rewrite: (element: HTMLElement) => Node) => {
    for (const element of findAll(paper, selector)) element.replaceWith(rewrite(element));
  };
  for (const element of findAll(paper, NOT_PRINTED)) element.remove();
  for (const link of findAll(paper, "a")) link.replaceWith(...link.childNodes);
  for (const list of findAll(paper, ".lettered")) list.setAttribute("type", "a");
  for (const table of findAll(paper, "table")) table.className = "data";

  each(".question-boxes", (boxes) => {
    const across = getComputedStyle(boxes).gridTemplateColumns.split(" ").length;
    return table("boxes", inRows([...boxes.children], across));
  });
  each(".question-lines", (lines) => {
    const shown = [...lines.children].filter((line) => getComputedStyle(line).display !== "none");
    return table("lines", inRows(shown, 1));
  });
  each(".question-box", () => create("span", {}, "_".repeat(20)));
  each(".paper-fields", (fields) => table(`fields of-${fields.children.length}`, [[...fields.children]]));
  each(".paper-title", (title) => table(`title of-${title.children.length}`, [[...title.children]]));
  each(".pair-start", (start) => {
    const picture = create("p", {}, ...findAll(start, ":scope > b, img:not(.pair-code *)"));
    const code = start.querySelector(".pair-code");
    return code ? table("start", [[picture, code]]) : picture;
  });
  // Word has no box round a few words, and "Question 31" must not read as a title.
  each(':not([data-kind="pair"]) > div > .question-result > span', (answer) =>
    create("b", {}, "→ ", ...answer.childNodes),
  );
  each(".key-version", (entry) => table("version", [[...entry.children]]));
  each(".pictures > ol, .question-pair", (row) => {
    const frames = [...row.children].map((frame) => create("div", {}, ...frame.childNodes));
    return table("frames", inRows(frames, Number(row.dataset.across)));
  });
  for (const line of findAll(paper, ".pair-answer")) line.before(create("br"));
  numberQuestions(paper);
}

/** Makes the questions a numbered list, so that Word renumbers them when one is added or removed. */
function numberQuestions(paper: HTMLElement): void {
  for (const question of findAll(paper, ":scope > .question")) {
    const [number, content] = [find(question, "b").textContent, find(question, ":scope > div").childNodes];
    const before = question.previousElementSibling;
    const list = before?.matches("ol") ? before : paper.insertBefore(create("ol", { class: "questions" }), question);
    // A question with no number is the rest of one that was split between pages.
    if (number || !list.lastElementChild) list.append(create("li", { value: number }));
    list.lastElementChild?.append(...content);
    question.remove();
  }
}

function table(className: string, rows: Element[][]): HTMLElement {
  const row = (cells: Element[]) => create("tr", {}, ...cells.map((cell) => create("td", {}, cell)));
  return create("table", { class: className }, create("tbody", {}, ...rows.map(row)));
}

function inRows<Item>(items: Item[], across: number): Item[][] {
  const count = Math.ceil(items.length / across);
  return Array.from({ length: count }, (_, index) => items.slice(index * across, (index + 1) * across));
}
