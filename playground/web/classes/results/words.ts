// How the results page writes students, marks and classes.

import { t } from "../../lib/strings";
import { titleOf } from "../assignment";
import { effortWords, outcomeWords } from "../review";
import type { Column, Scored } from "./register";
import type { Student } from "./roll";

/** Two students of one name are numbered as the list has them. */
export function labelOf({ name, namesake }: Student): string {
  return namesake > 0 ? `${name} (${namesake})` : name;
}

export function headingOf({ number, work }: Column): string {
  return `${number}. ${titleOf(work.assignment)}`;
}

/** `7,5` or `10,0`. */
export function formatMark(mark: number): string {
  return mark.toFixed(1).replace(".", t("format.decimal"));
}

/** `3` or `2,5`. */
export function formatPoints(points: number): string {
  return String(Math.round(100 * points) / 100).replace(".", t("format.decimal"));
}

export function scoreWords({ outcome, isVoided }: Scored): string {
  return isVoided ? t("results.voided") : outcomeWords(outcome);
}

/** The outcome, with the tries and the help. */
export function fullWords(scored: Scored): string {
  const outcome = scored.isVoided ? t("results.voided") : t(`homework.outcome.${scored.outcome}`);
  return [outcome, effortWords(scored.answer)].filter(Boolean).join(", ");
}
