// Turns a teacher's own question into a problem, so that paper, the projector and homework treat it like any other.

import { picture } from "wasm:problems";
import { create } from "../lib/dom";
import { splitExponents } from "../lib/exponents";
import type { OwnProblem } from "../lib/problems";
import { t } from "../lib/strings";
import { splitUnit } from "../lib/typed-answer";
import { addProblem } from "./bank";

/** The key of each question, by its contents. No page's key starts with `~`. */
const keys = new Map<string, string>();

export function adopt(own: OwnProblem, lines = 0): string {
  const contents = JSON.stringify([own, lines]);
  const known = keys.get(contents);
  if (known) return known;
  const key = `~${keys.size + 1}`;
  keys.set(contents, key);

  const { question, choices = [], position, expected = "open", answer = "" } = own;
  const kind = expected === "open" ? "open" : choices.length > 0 ? "choice" : "number";
  const svg = position && picture(position);
  const statement = `<p class="question-typed">${toHtml(question)}</p>${svg ? `<figure class="pictures">${svg}</figure>` : ""}`;
  addProblem(
    {
      key,
      title: t("problems.own"),
      isOwn: true,
      level: "middle",
      topic: "",
      kind,
      listed: false,
      fingerprint: "",
      count: 1,
      unit: kind === "number" ? splitUnit(answer)[1] : "",
      lines,
      hasAnswerLine: kind === "number",
      language: document.documentElement.lang,
      packed: "",
    },
    {
      statement,
      choices: choices.map(toHtml),
      hints: [],
      solution: "",
      guide: "",
      answer: toHtml(answer),
      replies: [],
      expected,
      values: {},
      puzzles: [],
    },
  );
  return key;
}

/** The text is escaped. A screen reader does not announce a `<sup>`, so it also gets the sign that was typed. */
function toHtml(typed: string): string {
  const sign = (text: string) => create("span", { class: "visually-hidden" }, text);
  const nodes = splitExponents(typed).map(({ text, isExponent }) =>
    isExponent ? create("sup", {}, sign("^("), text, sign(")")) : text,
  );
  return create("p", {}, ...nodes).innerHTML;
}
