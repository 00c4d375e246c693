// A verdict in words: what happened, where, and what to look at.

import type { Judged } from "wasm:lab";
import type { Verdict } from "../lib/lab";
import { t } from "../lib/strings";
import { resultOf, type Trial, verdictOn } from "./check";
import { explainError, lineOfBlank, lineOfEntry } from "./errors";
import { type Program, recogniseMistake } from "./mistakes";
import { type Ending, LIMITS } from "./protocol";
import { callText } from "./trace";

export interface Report {
  verdict: Verdict;
  headline: string;
  /** Empty ones are left out. */
  notes: (string | undefined)[];
  /** A language's own message, or a line that was pasted. */
  quotation?: string;
  line?: number;
}

export function reportOnTrial(trial: Trial, trials: Trial[], program: Program): Report {
  const { verdict, judged, ending } = trial;
  const mistake = recogniseMistake(trial, program);
  if (ending.kind !== "finished") {
    const report = reportOnEnding(ending, program);
    const illegal = judged.finding.kind === "illegal" ? findingText(judged) : undefined;
    const earlier = illegal && t("lab.before_that", { what: illegal });
    const advice = mistake ? [mistake] : report.notes;
    return { ...report, verdict, notes: [...advice, earlier] };
  }

  const caller = judged.finding.kind === "illegal" ? trial.trace.moves[judged.finding.number - 1]?.caller : undefined;
  const passesAll = trials.length > 1 && trials.every((other) => other.verdict === "optimal");
  const range = { first: trials[0]?.judged.discs, last: trials.at(-1)?.judged.discs };
  return {
    verdict,
    headline: sized(judged, program.task.counts || trial.shortfall ? answerText(trial) : findingText(judged)),
    notes: [caller && t("lab.made_by", { call: callText(caller) }), mistake, passesAll ? t("lab.all_pass", range) : ""],
    line: trial.line,
  };
}

export function reportOnList(judged: Judged, isSizeChosen: boolean): Report {
  const { finding, unreadable, asked } = judged;
  if (unreadable && finding.kind !== "illegal") {
    const { line, text, doubt } = unreadable;
    return {
      verdict: "error",
      headline: t(`lab.doubt.${doubt}`, { line }),
      notes: [t("lab.how_to_write")],
      quotation: text,
      line,
    };
  }
  if (asked.length === 0) return { verdict: "unfinished", headline: t("lab.no_moves"), notes: [t("lab.how_to_write")] };
  return {
    verdict: verdictOn(judged),
    headline: sized(judged, findingText(judged)),
    notes: [isSizeChosen ? "" : t("lab.size_counted")],
    line: finding.kind === "illegal" ? asked[finding.number - 1]?.line : undefined,
  };
}

export function refusal(headline: string, line?: number): Report {
  return { verdict: "error", headline, notes: [], line };
}

/** An error if the program still has placeholders, since it is not worth running. */
export function reportOnBlanks(code: string): Report | undefined {
  const line = lineOfBlank(code);
  return line === undefined ? undefined : refusal(t("lab.error.blank", { line }), line);
}

function sized({ discs, paired }: Judged, what: string): string {
  return t(paired ? "lab.with_pairs" : "lab.with_discs", { count: discs, what });
}

function findingText({ finding }: Judged): string {
  if (finding.kind === "illegal") {
    const { number, from, to, breach } = finding;
    return t(`lab.illegal.${breach.kind}`, { number, from, to, ...breach });
  }
  if (finding.kind === "unfinished" && finding.moves === 0) return t("lab.finding.nothing");
  return t(`lab.finding.${finding.kind}`, { ...finding, count: finding.moves });
}

function answerText({ shortfall, trace, judged }: Trial): string {
  const result = resultOf(trace);
  if (shortfall === "wrong_count" && result === undefined) return t("lab.answer.nothing");
  return t(`lab.answer.${shortfall ?? "right_count"}`, { result, minimum: judged.minimum });
}

function reportOnEnding(ending: Exclude<Ending, { kind: "finished" }>, program: Program): Omit<Report, "verdict"> {
  if (ending.kind === "stopped") {
    const { limit } = ending;
    return { headline: t(`lab.stopped.${limit}`, { limit: LIMITS[limit] }), notes: [t("lab.mistake.loop")] };
  }
  if (ending.kind === "missing") return { headline: t("lab.error.missing", { name: program.task.entry }), notes: [] };

  const line = ending.line ?? lineOfEntry(program);
  const headline = line === undefined ? t("lab.error.somewhere") : t("lab.error.at", { line });
  if (ending.kind === "error") {
    const { name, message } = ending;
    const quotation = message ? `${name}: ${message}`.slice(0, 300) : name;
    return { headline, line, quotation, notes: [explainError(name, message, line, program)] };
  }
  const note =
    ending.kind === "bad_move" ? t("lab.error.bad_move", { values: ending.values.join(", ") }) : t("lab.error.input");
  return { headline, line, notes: [note] };
}
