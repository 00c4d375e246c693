// How the results page writes students, marks and classes.

import { t, withDecimalMark } from "../../lib/strings";
import { titleOf } from "../assignment";
import { effortWords, SIGNS } from "../review";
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
  return withDecimalMark(mark.toFixed(1));
}

/** `3` or `2,5`. */
export function formatPoints(points: number): string {
  return withDecimalMark(`${Math.round(100 * points) / 100}`);
}

export function signOf({ outcome, byHand }: Scored): string {
  return byHand?.mark === "half" ? "½" : SIGNS[outcome];
}

/** `✓ Right`. */
export function scoreWords(scored: Scored): string {
  return `${signOf(scored)} ${nameOf(scored)}`;
}

/** The outcome, with the tries and the help. */
export function fullWords(scored: Scored): string {
  return [nameOf(scored), effortWords(scored.answer)].filter(Boolean).join(", ");
}

function nameOf({ outcome, isVoided, byHand }: Scored): string {
  if (isVoided) return t("results.voided");
  return byHand?.mark === "half" ? t("results.half") : t(`homework.outcome.${outcome}`);
}
