// The fields of a teacher's own question, with a preview of how it will look.

import { MOST_DISCS } from "../classes/own-problem";
import { create, find, findAll, setText } from "../lib/dom";
import { part } from "../lib/parts";
import { choiceLetter, type Problems } from "../lib/problems";
import { t } from "../lib/strings";
import { unambiguous } from "../lib/typed-answer";
import { readChoices, readRightChoice } from "./choices";
import { readOwn } from "./own-question";
import { choiceList } from "./question";
import { LONGEST_QUESTION, MOST_LINES, type OwnQuestion, readLines } from "./setup";

/** Each kind of answer, and the lines that it gets on paper until the teacher sets them. */
const LINES: Record<string, number> = { written: 4, number: 2, choice: 0 };

/** It edits `question` in place. Its `input` events then reach the builder's form. */
export function ownEditor(
  template: HTMLTemplateElement,
  question: OwnQuestion,
  name: string,
  problems: Problems,
): HTMLElement {
  const editor = document.importNode(find(template.content, "*"), true);
  const field = (name: string) => part<HTMLInputElement>(editor, name);
  const pegs = part(editor, "pegs");
  Object.assign(field("text"), { value: question.text, maxLength: LONGEST_QUESTION });
  field("text").setAttribute("aria-label", name);
  Object.assign(field("lines"), { value: question.lines, max: MOST_LINES });
  field("kind").value = kindOf(question);
  field("number").value = kindOf(question) === "number" ? (question.answer ?? "") : "";
  field("choices").value = question.choices ?? "";
  offerChoices(part(editor, "right"), field("choices").value, String(readRightChoice(question.answer ?? "")));
  field("discs").value = String(question.position?.length ?? 0);
  offerPegs(pegs, question.position ?? "");

  const position = () => findAll<HTMLSelectElement>(pegs, "select").reduce((letters, { value }) => letters + value, "");
  editor.addEventListener("input", ({ target }) => {
    const kind = field("kind").value;
    if (target === field("kind") && question.lines === LINES[kindOf(question)])
      field("lines").value = String(LINES[kind]);
    if (target === field("choices")) offerChoices(part(editor, "right"), field("choices").value, field("right").value);
    if (target === field("discs"))
      offerPegs(
        pegs,
        position()
          .padEnd(MOST_DISCS, "A")
          .slice(0, Number(field("discs").value)),
      );
    question.text = field("text").value;
    question.lines = readLines(field("lines").value);
    const number = unambiguous(field("number").value, t("format.decimal"));
    question.answer = kind === "written" ? undefined : kind === "number" ? number : field("right").value;
    question.choices = kind === "choice" ? field("choices").value : undefined;
    question.position = position() || undefined;
    draw(editor, question, problems);
  });
  field("lines").addEventListener("change", () => {
    field("lines").value = String(question.lines);
  });
  draw(editor, question, problems);
  return editor;
}

function kindOf({ answer, choices }: OwnQuestion): string {
  return choices !== undefined ? "choice" : answer !== undefined ? "number" : "written";
}

/** The right choice keeps its text when lines are added or moved, and otherwise its place. */
function offerChoices(select: HTMLSelectElement, typed: string, right: string): void {
  const choices = readChoices(typed);
  const moved = choices.indexOf(select.selectedOptions[0]?.dataset.text ?? "") + 1;
  const isReworded = select.length === 1 || select.length === choices.length + 1;
  select.length = 1;
  for (const [index, text] of choices.entries()) {
    const number = index + 1;
    select.append(create("option", { value: String(number), "data-text": text }, `${choiceLetter(number)} ${text}`));
  }
  select.selectedIndex = moved || (isReworded && choices[Number(right) - 1] ? Number(right) : 0);
}

function offerPegs(pegs: HTMLElement, position: string): void {
  const chooser = (peg: string, index: number) => {
    const options = ["A", "B", "C"].map((letter) => new Option(letter, letter, false, letter === peg.toUpperCase()));
    return create("label", {}, t("builder.peg_of", { disc: index + 1 }), create("select", {}, ...options));
  };
  pegs.replaceChildren(...[...position].slice(0, MOST_DISCS).map(chooser));
}

/** Shows the fields for its kind of answer. The preview appears only if the question is more than plain text. */
function draw(editor: HTMLElement, question: OwnQuestion, problems: Problems): void {
  for (const label of findAll(editor, "[data-kind]")) label.hidden = label.dataset.kind !== kindOf(question);
  const text = question.text.trim() || "…";
  const own = readOwn({ ...question, text }, problems);
  setText(part(editor, "fault"), typeof own === "string" ? own : "");
  // While the answer is unfinished, the rest is still shown.
  const shown = typeof own === "string" ? readOwn({ text, lines: 0, position: question.position }, problems) : own;
  const preview = part(editor, "preview");
  preview.replaceChildren();
  if (typeof shown !== "string") {
    const { statement, choices, answer } = problems.version(problems.adopt(shown), 0);
    preview.append(problems.html(statement), ...choiceList(choices, problems));
    if (answer) preview.append(create("p", {}, create("b", {}, t("problems.answer_is")), " ", problems.html(answer)));
  }
  preview.hidden = !preview.querySelector("sup, svg, b");
}
