// Reads a question as the teacher typed it, with its answer and picture.

import { LONGEST_CHOICE, MOST_CHOICES, ownProblem } from "../classes/own-problem";
import { choiceLetter, type OwnProblem, type Problems } from "../lib/problems";
import { formatNumber, t } from "../lib/strings";
import { splitUnit } from "../lib/typed-answer";
import { readChoices, readRightChoice } from "./choices";
import type { OwnQuestion } from "./setup";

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
    const [number, unit] = splitUnit(answer);
    expected = problems.expectedNumber(number) ?? "";
    if (!expected || !ownProblem("?", [], "", expected, answer)) return t("builder.fault.number");
    answer = `${shownAnswer(number, expected)}${unit === "%" ? "" : " "}${unit}`.trim();
  }
  const position = question.position?.trim().toUpperCase() ?? "";
  return ownProblem(question.text.trim(), choices, position, expected, answer) ?? t("builder.fault.position");
}

/** A calculation is shown with its result, so that the teacher sees how it was read. */
function shownAnswer(typed: string, expected: string): string {
  const [kind, value = ""] = expected.split(" ");
  return kind === "number" && /[^\d\s.,]/.test(typed) ? `${typed} = ${formatNumber(BigInt(value))}` : typed;
}
