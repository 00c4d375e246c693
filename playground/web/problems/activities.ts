// Turns a page's path, and each task of its lab, into a problem, so that the builder and homework can name it by a key.

import { fingerprintOfAll } from "wasm:problems";
import { copyOf, gatherTasks, type Task } from "../lab/tasks";
import { blocksAfter, readSteps } from "../learn/path-steps";
import { create, findAll } from "../lib/dom";
import { LANGUAGE_NAMES, LANGUAGES } from "../lib/lab";
import type { Problem, Version } from "../lib/problems";
import type { ScriptName } from "../lib/stored-scripts";
import { unpack } from "../lib/unpack";

/** As src/widgets/bank.rs writes it. */
export interface ActivityPage {
  key: string;
  title: string;
  packed: string;
  scripts: ScriptName[];
}

type Made = [Problem & { packed: string }, Version];

/** The lines on paper for a program that is written out, and for one whose lines are only put in order. */
const LINES = { written: 6, shuffled: 0 };

export function activitiesOf(page: ActivityPage): Made[] {
  // No widget starts, and no picture loads, inside a template.
  const template = create("template");
  template.innerHTML = `<div>${new TextDecoder().decode(unpack(page.packed))}</div>`;
  const [path, lab] = ["hanoi-path", "hanoi-lab"].map((tag) => template.content.querySelector(tag));
  const paths = path ? pathProblem(page, path) : [];
  return [...paths, ...(lab ? gatherTasks(template.content).map((task) => taskProblem(page, lab, task)) : [])];
}

/** A path with no task has nothing to hand in. */
function pathProblem({ key, title, scripts }: ActivityPage, path: Element): Made[] {
  const blocks = blocksAfter(path);
  const steps = readSteps(blocks).filter(({ tasks }) => tasks.length > 0);
  if (steps.length === 0) return [];
  const titles = steps.map((step) => step.title.trim());
  const list = create("ol", {}, ...titles.map((text) => create("li", {}, text)));
  const fingerprint = fingerprintOfAll(steps.map(({ tasks }) => tasks.map(({ block }) => block.localName).join()));
  const activity = { kind: "path", steps: titles, markup: htmlOf([path, ...blocks]), scripts } as const;
  return [
    made({ key, title, topic: title, level: "middle", lines: 0, fingerprint, activity }, { statement: list.outerHTML }),
  ];
}

function taskProblem(page: ActivityPage, lab: Element, task: Task): Made {
  const { id, title, statement, help, ...rules } = task;
  const { variant, sizes, entry, counts, recursion, shuffled, start } = rules;
  const wording = htmlOf(statement.map(copyOf));
  const starters = LANGUAGES.map((language) => listing(LANGUAGE_NAMES[language], start[language])).join("");
  const folds = help.map(copyOf);
  const isHint = (fold: Element) => !fold.matches(".fold-solution");

  // The lab of a page chooses among its tasks. This copy has one, and is given its texts.
  const copy = lab.cloneNode(true) as Element;
  copy.querySelector('[data-part="statement"]')?.insertAdjacentHTML("beforeend", wording);
  copy.querySelector('[data-part="help"]')?.insertAdjacentHTML("beforeend", htmlOf(folds));
  const markup = copy.outerHTML.replace(/^<hanoi-lab/, "<hanoi-lab-task").replace(/hanoi-lab>$/, "hanoi-lab-task>");
  return made(
    {
      key: `${page.key}/${id}`,
      title: title || page.title,
      topic: page.title,
      level: "advanced",
      lines: shuffled ? LINES.shuffled : LINES.written,
      fingerprint: fingerprintOfAll([JSON.stringify([variant, sizes, entry, counts, recursion])]),
      activity: { kind: "program", rules, markup, scripts: page.scripts },
    },
    {
      statement: `${wording}<div class="task-starters">${starters}</div>`,
      hints: folds.filter(isHint).map(insideOf),
      solution: folds
        .filter((fold) => !isHint(fold))
        .map(insideOf)
        .join(""),
    },
  );
}

function listing(name: string, code: string | undefined): string {
  return code?.trim() ? htmlOf([create("p", {}, name), create("pre", {}, create("code", {}, code.trimEnd()))]) : "";
}

/** A fold's HTML without its summary. Paper takes a `<figure>` for a picture, so each listing becomes plain blocks. */
function insideOf(fold: Element): string {
  const plain = (block: Element) =>
    block.matches("figure[data-in]")
      ? listing(block.querySelector("figcaption")?.textContent ?? "", block.querySelector("pre")?.textContent)
      : block.outerHTML;
  return findAll(fold, ":scope > :not(summary)").map(plain).join("");
}

function htmlOf(elements: Element[]): string {
  return elements.map(({ outerHTML }) => outerHTML).join("");
}

type Facts = Pick<Problem, "key" | "title" | "topic" | "level" | "lines" | "fingerprint" | "activity">;

function made(facts: Facts, texts: Partial<Version>): Made {
  const language = document.documentElement.lang;
  const blank = {
    statement: "",
    solution: "",
    guide: "",
    answer: "",
    choices: [],
    hints: [],
    replies: [],
    puzzles: [],
  };
  return [
    { ...facts, kind: "open", listed: true, count: 1, unit: "", hasAnswerLine: false, language, packed: "" },
    { ...blank, expected: "open", values: {}, ...texts },
  ];
}
