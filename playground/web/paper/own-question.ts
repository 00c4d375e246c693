// Reads a question as the teacher typed it, with its answer and picture.

import { LONGEST_CHOICE, MOST_CHOICES, ownProblem } from "../classes/own-problem";
import { choiceLetter, type OwnProblem, type Problems } from "../lib/problems";
import { formatNumber, t } from "../lib/strings";
import type { OwnQuestion } from "./setup";

/** The letter or bullet that a pasted choice starts with: `a)`, `(B)`, `c.` or `•`. */
const CHOICE_MARK = /^(\(?[a-h]\)\s*|[a-h]\s?[.–-]\s+|•\s*)/i;

/** One choice for each line that has text. If every line has its own letter, the letters are dropped. */
export function readChoices(typed: string): string[] {
  const lines = typed.split(/[\r\n]/).flatMap((line) => line.trim() || []);
  const bare = lines.map((line) => line.replace(CHOICE_MARK, ""));
  return bare.every((line, index) => line && line !== lines[index]) ? bare : lines;
}

/** The number of the choice that `2`, `b` or `(B)` names. 0 if it names none. */
export function readRightChoice(typed: string): number {
  const name = typed.replace(/[\s().]/g, "").toLowerCase();
  return /^[a-h]$/.test(name) ? "abcdefgh".indexOf(name) + 1 : Number(/^\d$/.test(name) ? name : 0);
}

/** Returns the question as a problem, or an error message. */
export function readOwn(question: OwnQuestion, problems: Problems): OwnProblem | string {
  const choices = readChoices(question.choices ?? "");
  let [expected, answer] = ["", question.answer?.trim() ?? ""];
  if (question.choices !== undefined) {
    const right = readRightChoice(answer);
    if (choices.length < 2 || choices.length > MOST_CHOICES || choices.some(({ length }) => length > LONGEST_CHOICE)) {
      return t("builder.fault.choices", { most: MOST_CHOICES, length: LONGEST_CHOICE });
    }
    if (!choices[right - 1]) return t("builder.fault.right_choice");
    [expected, answer] = [`choice ${right} ${choices.length}`, choiceLetter(right)];
  } else if (question.answer !== undefined) {
    expected = problems.expectedNumber(answer) ?? "";
    if (!expected || !ownProblem("?", [], "", expected, answer)) return t("builder.fault.number");
    answer = shownAnswer(answer, expected);
  }
  const position = question.position?.trim().toUpperCase() ?? "";
  return ownProblem(question.text.trim(), choices, position, expected, answer) ?? t("builder.fault.position");
}

/** A calculation is shown with its result, so that the teacher sees how it was read. */
function shownAnswer(typed: string, expected: string): string {
  const [kind, value = ""] = expected.split(" ");
  return kind === "number" && /[^\d\s.,]/.test(typed) ? `${typed} = ${formatNumber(BigInt(value))}` : typed;
}
