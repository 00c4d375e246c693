// The reader's results, day by day, and the streaks that they make.

import { isCount, isObject } from "../lib/checks";
import { openStore } from "../lib/storage/local";
import { dayOf, isoDate } from "./daily-days";

export interface Result {
  /** Whether help was used before any unaided solution. Restarting does not clear it. */
  helped: boolean;
  /** The best solution so far, if there is one. */
  moves?: number;
}

/** By date, as `2026-12-25`. */
type Results = Record<string, Result>;

function isResult(value: unknown): value is Result {
  return isObject(value) && typeof value.helped === "boolean" && (value.moves === undefined || isCount(value.moves));
}

export const store = openStore("daily", { empty: {}, advice: "daily.unsaved" });
const days = store.collection(isResult, { isWorthKeeping: isUnaided });

export function readResults(): Results {
  return Object.fromEntries(days.all());
}

export function isUnaided(result: Result | undefined): boolean {
  return result?.moves !== undefined && !result.helped;
}

/** Notes that help was used, or that the puzzle was solved in `moves`. */
export function record(day: number, helped: boolean, moves?: number): void {
  const known = days.get(isoDate(day));
  // After an unaided solution, help no longer affects the result.
  if (helped && isUnaided(known)) return;
  const solutions = [known?.moves, moves].filter((count) => count !== undefined);
  const best = solutions.length > 0 ? Math.min(...solutions) : undefined;
  days.set(isoDate(day), { helped: helped || known?.helped === true, moves: best });
}

function runEndingOn(results: Results, day: number): number {
  let length = 0;
  while (isUnaided(results[isoDate(day - length)])) length += 1;
  return length;
}

/** The streak up to `day`. If `day` has no result yet, it does not break the streak. */
export function streak(results: Results, day: number): number {
  return runEndingOn(results, results[isoDate(day)] ? day : day - 1);
}

export function longestStreak(results: Results): number {
  const played = Object.keys(results).map((date) => dayOf(Date.parse(date)));
  const ends = played.filter((day) => Number.isFinite(day) && !isUnaided(results[isoDate(day + 1)]));
  return Math.max(0, ...ends.map((day) => runEndingOn(results, day)));
}
