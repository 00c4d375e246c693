// One student's answers beside the right ones: for the teacher, and for the student after a quiz.

import { movesIn } from "../lib/boards";
import { create, findAll } from "../lib/dom";
import { LANGUAGE_NAMES } from "../lib/lab";
import { choiceLetter, PAIR_SEPARATOR, type Problems, type Version, withPictures } from "../lib/problems";
import { t } from "../lib/strings";
import { itemTitle, type Marked, type Outcome, type Program } from "./marking";
import type { Answer } from "./receipt";
import { replay } from "./replay";

export const SIGNS: Record<Outcome, string> = {
  right: "✓",
  partial: "◐",
  wrong: "✗",
  open: "?",
  running: "…",
  blank: "–",
};
const STEP_SIGNS = { done: "✓", skipped: "»", open: "○" };

/** `widget` holds the template of a replay. */
export function reviewItem(marked: Marked, problems: Problems, widget: Element): HTMLLIElement {
  const { item, outcome, version, path, program } = marked;
  const title = "key" in item ? itemTitle(item, problems) : t("problems.own");
  const heading = create("p", { class: "review-heading" }, create("b", {}, title), " ");
  heading.append(create("span", { class: "outcome" }, outcomeWords(outcome)));

  const element = create("li", { "data-outcome": outcome }, heading);
  if (version) element.append(...question(version, problems));
  if (program) element.append(create("pre", { tabindex: "0" }, create("code", {}, program.code)));
  element.append(facts(marked, problems), ...replays(marked, problems, widget));
  if (path) element.append(steps(path));
  for (const part of ["guide", "solution"] as const) {
    const html = version?.[part];
    if (html)
      element.append(create("details", {}, create("summary", {}, t(`homework.review.${part}`)), problems.html(html)));
  }
  return element;
}

/** A lab's task is shown without the code that it starts with, which would be taken for the student's. */
function question(version: Version, problems: Problems): Node[] {
  const statement = problems.html(withPictures(version));
  for (const starters of findAll(statement, ".task-starters")) starters.remove();
  const choices = version.choices.map((choice) => create("li", {}, problems.html(choice)));
  return [statement, ...(choices.length > 0 ? [create("ol", { class: "lettered" }, ...choices)] : [])];
}

function facts(marked: Marked, problems: Problems): HTMLElement {
  const { answer, outcome, version, begunAs, program } = marked;
  const list = create("dl");
  const typed = (text: string) => create("span", { class: "review-typed" }, answerText(text, marked));
  const add = (label: string, value: Node | string) => list.append(create("dt", {}, label), create("dd", {}, value));
  if (program) add(LANGUAGE_NAMES[program.language], runWords(program, outcome));
  else if (answer.last) add(t("homework.review.answer"), typed(answer.last));
  if (answer.first !== answer.last) add(t("homework.review.first"), typed(answer.first));
  if (version?.answer && outcome !== "right") add(t("homework.review.right"), problems.html(version.answer));
  if (effortWords(answer)) add(t("homework.review.effort"), effortWords(answer));
  if (begunAs) add(t("homework.review.begun_as"), begunAs);
  return list;
}

function replays({ answer, version, verdict }: Marked, problems: Problems, widget: Element): HTMLElement[] {
  if (!version?.puzzles.length || !verdict || verdict.outcome === "unreadable") return [];
  const games = answer.last.split(PAIR_SEPARATOR);
  const boards = version.puzzles.flatMap((puzzle, index) =>
    puzzle.board ? replay(puzzle, games[index] ?? "", widget) : [],
  );
  return [create("p", {}, problems.explain(verdict)), ...boards];
}

function steps({ standings, titles }: NonNullable<Marked["path"]>): HTMLElement {
  const rows = standings.map((standing, index) => {
    const words = create("span", {}, `${STEP_SIGNS[standing]} ${t(`homework.review.step.${standing}`)}`);
    return create("li", { "data-standing": standing }, create("span", {}, titles[index] ?? ""), " ", words);
  });
  return create("ol", { class: "review-steps" }, ...rows);
}

/** What happened when this device ran the program: `Illegal move, with 3 discs, on line 4`. */
function runWords({ judgement }: Program, outcome: Outcome): string {
  if (!judgement) return t(outcome === "running" ? "homework.outcome.running" : "homework.review.run.unrunnable");
  const { verdict, discs, line } = judgement;
  const parts = [
    t(`homework.review.run.${verdict}`),
    discs !== undefined && t("homework.review.run.discs", { count: discs }),
    line !== undefined && t("homework.review.run.line", { line }),
  ];
  return parts.filter(Boolean).join(", ");
}

function outcomeWords(outcome: Outcome): string {
  return `${SIGNS[outcome]} ${t(`homework.outcome.${outcome}`)}`;
}

/** `2 attempts, 1 hint`, or empty for a first attempt with no help. */
export function effortWords({ attempts, hints, solution, answeredFirst }: Answer): string {
  const parts = [
    attempts > 1 ? t("homework.review.attempts", { count: attempts }) : "",
    hints > 0 ? t("homework.review.hints", { count: hints }) : "",
    solution ? t(answeredFirst ? "homework.review.saw_solution_after" : "homework.review.saw_solution") : "",
  ];
  return parts.filter(Boolean).join(", ");
}

/** An answer as plain text: a choice by its letter, moves with their arrows, a program's code, or a path's tally. */
export function answerText(text: string, { answer, version, verdict, path, program }: Marked): string {
  const isLast = text === answer.last;
  if (program && isLast) return program.code;
  if (path && isLast && text) {
    const skipped = path.standings.filter((standing) => standing === "skipped").length;
    const done = t("homework.review.steps_done", { done: path.earned, count: path.standings.length });
    return skipped > 0 ? `${done}, ${t("homework.review.steps_skipped", { count: skipped })}` : done;
  }
  if (!version || (isLast && verdict?.outcome === "unreadable")) return text;
  if (version.choices[Number(text) - 1]) return choiceLetter(Number(text));
  const games = text.split(PAIR_SEPARATOR);
  // The engine writes the moves that it has read as pairs of pegs. Any other text is as the student typed it.
  if (!version.puzzles[0]?.board || !games.every((game) => /^([A-F]{2})*$/.test(game))) return text;
  const arrows = (game: string) => movesIn(game).map((move) => move.join("→"));
  return games.map((game) => arrows(game).join(", ")).join(`${PAIR_SEPARATOR} `);
}
