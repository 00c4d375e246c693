// Runs a program on each size of a task, and has the engine judge what it did.

import { isFewest, type Judged, judgeMoves, pegLetters, startingPegs } from "wasm:lab";
import type { Language, Rules, Verdict } from "../lib/lab";
import type { Ending } from "./protocol";
import { hasNestedRecursion } from "./recursion";
import { type Request, type Runner, startProgram } from "./runtime";
import { lettersOf, stackAt, type Trace, traceOf } from "./trace";

/** A way to fail a task without breaking the rules of the puzzle. */
export type Shortfall = "wrong_count" | "made_moves" | "recursed";

/** A run on one size. */
export interface Trial {
  verdict: Verdict;
  judged: Judged;
  trace: Trace;
  ending: Ending;
  shortfall?: Shortfall;
  /** The line that made the illegal move. */
  line?: number;
}

/** The size shown when all pass: small enough to follow, and large enough to recurse. */
const SIZE_TO_WATCH = 3;

/** Runs the sizes from the smallest up, and stops after the first run that does not finish. */
export async function tryProgram(task: Rules, language: Language, code: string, signal: AbortSignal): Promise<Trial[]> {
  const run = await startProgram(language, code, task.entry, signal);
  const nestsRecursion = !task.recursion && hasNestedRecursion(language, code);
  const trials: Trial[] = [];
  for (const discs of task.sizes) {
    const trial = await trySize(task, discs, run, nestsRecursion);
    trials.push(trial);
    if (trial.ending.kind !== "finished") break;
  }
  return trials;
}

/** The smallest size that fails, or else the smallest with too many moves, or else one that is good to watch. */
export function trialToShow(trials: Trial[]): Trial | undefined {
  return (
    trials.find(({ verdict }) => verdict !== "optimal" && verdict !== "solved") ??
    trials.find(({ verdict }) => verdict === "solved") ??
    trials.find(({ judged }) => judged.discs >= SIZE_TO_WATCH) ??
    trials.at(-1)
  );
}

export function verdictOn({ finding }: Judged): Verdict {
  return finding.kind === "shortest" ? "optimal" : finding.kind;
}

async function trySize(task: Rules, discs: number, run: Runner, nestsRecursion: boolean): Promise<Trial> {
  const values = task.counts ? [discs] : [discs, ...startingPegs(task.variant)];
  const request: Request = { pegs: pegLetters(), call: task.entry ? { name: task.entry, values } : undefined };
  const { happenings, ending } = await run(request);
  const trace = traceOf(happenings);
  const judged = judgeMoves(task.variant, discs, lettersOf(trace.moves));
  if (!judged) throw new Error(`the engine has no ${task.variant} game of ${discs} discs`);
  const facts = { judged, trace, ending };

  if (ending.kind !== "finished") return { ...facts, verdict: ending.kind === "stopped" ? "stopped" : "error" };
  const shortfall = nestsRecursion ? "recursed" : findShortfall(task, discs, trace);
  if (shortfall) return { ...facts, verdict: "unfinished", shortfall };
  if (task.counts) return { ...facts, verdict: "optimal" };
  if (judged.finding.kind !== "illegal") return { ...facts, verdict: verdictOn(judged) };

  // Python gives a line number only in a traceback, so run the program again and interrupt it at that move.
  const again = await run({ ...request, haltAt: judged.finding.number });
  return { ...facts, verdict: "illegal", line: again.ending.kind === "halted" ? again.ending.line : undefined };
}

function findShortfall(task: Rules, discs: number, trace: Trace): Shortfall | undefined {
  if (!task.recursion && recurses(trace)) return "recursed";
  if (!task.counts) return undefined;
  if (trace.moves.length > 0) return "made_moves";
  return isFewest(task.variant, discs, resultOf(trace) ?? "") ? undefined : "wrong_count";
}

/** The return value of the call that the lab made. */
export function resultOf({ steps: [first] }: Trace): string | undefined {
  return first?.kind === "call" ? first.result : undefined;
}

function recurses({ steps }: Trace): boolean {
  return steps.some((step) => step.kind === "call" && stackAt(step.caller).some(({ name }) => name === step.name));
}
