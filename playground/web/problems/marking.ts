// Asks the engine for a verdict, and puts it into words.

import { mark as markTyped } from "wasm:problems";
import { type ProblemState, puzzleLetter, type Verdict } from "../lib/problems";
import { t } from "../lib/strings";
import { problemOf, versionOf } from "./bank";

export function mark(key: string, index: number, typed: string): Verdict {
  const { unit } = problemOf(key);
  const { expected, replies } = versionOf(key, index);
  const verdict = markTyped(expected, unit, typed);
  if (!verdict) throw new Error(`the engine cannot read the answer of ${key}`);
  if (verdict.outcome !== "wrong") return verdict;
  const reply = replies.find((reply) => markTyped(reply.expected, unit, typed)?.outcome === "right");
  return reply ? { ...verdict, reply: reply.html } : verdict;
}

/** A checked answer such as `31 torres` loses its unit in a translation, which would not understand that word. */
export function translated(key: string, index: number, state: ProblemState): ProblemState {
  if (!state.last || !problemOf(key).unit || mark(key, index, state.draft).outcome !== "unreadable") return state;
  const draft = state.draft.replace(/[\p{L}\s.]+$/u, "");
  return mark(key, index, draft).tidy === state.last ? { ...state, draft } : state;
}

export function explain(verdict: Verdict): string {
  return verdict.puzzle === undefined ? inWords(verdict) : `${puzzleLetter(verdict.puzzle)} ${inWords(verdict)}`;
}

function inWords({ outcome, reason, moves, refusal, at }: Verdict): string {
  if (refusal) return t("problems.verdict.illegal", { number: moves, why: t(`problems.refusal.${refusal}`) });
  if (reason === "solved" && outcome === "wrong") return t("problems.verdict.longer", { count: moves });
  if (at !== undefined) return t("problems.verdict.different_at", { n: at });
  return t(`problems.verdict.${reason}`, { count: moves });
}
