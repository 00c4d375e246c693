// One student's answers beside the right ones: for the teacher, and for the student after a quiz.

import { movesIn } from "../lib/boards";
import { create } from "../lib/dom";
import { choiceLetter, PAIR_SEPARATOR, type Problems, withPictures } from "../lib/problems";
import { t } from "../lib/strings";
import { itemTitle, type Marked, type Outcome } from "./marking";
import type { Answer } from "./receipt";
import { replay } from "./replay";

export const SIGNS: Record<Outcome, string> = { right: "✓", wrong: "✗", open: "?", blank: "–" };

/** `widget` holds the template of a replay. */
export function reviewItem(marked: Marked, problems: Problems, widget: Element): HTMLLIElement {
  const { item, answer, outcome, version, verdict } = marked;
  const title = "key" in item ? itemTitle(item, problems) : t("problems.own");
  const heading = create("p", { class: "review-heading" }, create("b", {}, title), " ");
  heading.append(create("span", { class: "outcome" }, outcomeWords(outcome)));

  const facts = create("dl");
  const typed = (text: string) => create("span", { class: "review-typed" }, answerText(text, marked));
  const add = (label: string, ...value: (Node | string)[]) =>
    facts.append(create("dt", {}, label), create("dd", {}, ...value));
  if (answer.last) add(t("homework.review.answer"), typed(answer.last));
  if (answer.first !== answer.last) add(t("homework.review.first"), typed(answer.first));
  if (version.answer && outcome !== "right") add(t("homework.review.right"), problems.html(version.answer));
  if (effortWords(answer)) add(t("homework.review.effort"), effortWords(answer));

  const element = create("li", { "data-outcome": outcome }, heading);
  const choices = version.choices.map((choice) => create("li", {}, problems.html(choice)));
  element.append(problems.html(withPictures(version)));
  if (choices.length > 0) element.append(create("ol", { class: "lettered" }, ...choices));
  element.append(facts);
  if (version.puzzles.length > 0 && answer.last) {
    const games = answer.last.split(PAIR_SEPARATOR);
    const replays = version.puzzles.flatMap((puzzle, index) =>
      puzzle.board ? replay(puzzle, games[index] ?? "", widget) : [],
    );
    element.append(create("p", {}, problems.explain(verdict)), ...replays);
  }
  for (const [part, html] of [
    ["guide", version.guide],
    ["solution", version.solution],
  ] as const) {
    if (html)
      element.append(create("details", {}, create("summary", {}, t(`homework.review.${part}`)), problems.html(html)));
  }
  return element;
}

export function outcomeWords(outcome: Outcome): string {
  return `${SIGNS[outcome]} ${t(`homework.outcome.${outcome}`)}`;
}

/** `2 attempts, 1 hint`, or empty for a first attempt with no help. */
export function effortWords({ attempts, hints, solution }: Answer): string {
  const parts = [
    attempts > 1 ? t("homework.review.attempts", { count: attempts }) : "",
    hints > 0 ? t("homework.review.hints", { count: hints }) : "",
    solution ? t("homework.review.saw_solution") : "",
  ];
  return parts.filter(Boolean).join(", ");
}

/** An answer as plain text: a choice by its letter, and moves with their arrows. */
export function answerText(text: string, { version: { choices, puzzles } }: Marked): string {
  if (choices[Number(text) - 1]) return choiceLetter(Number(text));
  if (!puzzles[0]?.board) return text;
  const arrows = (game: string) => movesIn(game).map((move) => move.join("→"));
  return text
    .split(PAIR_SEPARATOR)
    .map((game) => arrows(game).join(", "))
    .join(`${PAIR_SEPARATOR} `);
}
