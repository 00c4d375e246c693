// Recognises the usual mistakes in a program that runs. This only advises: the verdict is the engine's.

import { judgeText } from "wasm:lab";
import type { Rules, Source } from "../lib/lab";
import { t } from "../lib/strings";
import { resultOf, type Trial } from "./check";
import { definedFunctions } from "./runtime";
import { type Call, callText, stackAt, type Trace } from "./trace";

/** `if (n = 0)`, outside a comment. It is valid JavaScript, whereas Python reports a syntax error. */
const ASSIGNING_IF = /^[^/\n]*\bif\s*\(\s*\w+\s*=[^=]/m;

export interface Program extends Source {
  task: Rules;
}

export function recogniseMistake(trial: Trial, program: Program): string | undefined {
  const { ending, trace, verdict } = trial;
  const { task } = program;
  if (verdict === "optimal") return undefined;
  const hasAssigningIf = program.language === "javascript" && ASSIGNING_IF.test(program.code);
  if (hasAssigningIf && verdict !== "error") return t("lab.error.equals");
  if (ending.kind === "stopped" && ending.limit === "depth") return whyEndless(trace);
  if (ending.kind !== "finished") return undefined;
  if (task.counts) return trial.shortfall === "wrong_count" ? whyMiscounted(trial, program) : undefined;
  if (trial.shortfall) return undefined;

  const noMoves = trace.moves.length === 0 ? whyNoMoves(trial, program) : undefined;
  const [root] = trace.steps;
  const followsPlan = task.variant === "classic" && task.recursion;
  return noMoves ?? (followsPlan && root?.kind === "call" ? whereItStrays(root) : undefined);
}

/** Explains endless recursion, by comparing the innermost call with the previous call of the same function. */
function whyEndless({ steps }: Trace): string {
  const stack = stackAt(steps.at(-1));
  const [outer, inner] = stack.filter(({ name }) => name === stack.at(-1)?.name).slice(-2);
  const [before, after] = [sizeOf(outer), sizeOf(inner)];
  if (!outer || !inner || Number.isNaN(before + after)) return t("lab.mistake.endless");
  const calls = { outer: callText(outer), inner: callText(inner), n: String(after) };
  return t(after < before ? "lab.mistake.no_base_case" : "lab.mistake.never_shrinks", calls);
}

function sizeOf(call: Call | undefined): number {
  return Number(call?.values[0]?.replace(/^\w+=/, ""));
}

function whyMiscounted({ trace }: Trial, { code }: Program): string | undefined {
  if (resultOf(trace) === undefined) return t(trace.output ? "lab.mistake.printed_count" : "lab.mistake.no_return");
  return /^[^#/\n]*\^/m.test(code) ? t("lab.mistake.caret") : undefined;
}

function whyNoMoves({ trace, judged }: Trial, { task, language, code }: Program): string | undefined {
  const ownMove = definedFunctions(language, code).find((name) => name === "move" || name === "mover");
  const callsMove = /\bmover?\s*\(/.test(code.replace(/^\s*(#|\/\/).*/gm, ""));
  if (ownMove) return t("lab.mistake.own_move", { name: ownMove });
  const printed = judgeText(task.variant, judged.discs, trace.output);
  if (printed?.asked.length || printed?.unreadable || (trace.output && !callsMove)) return t("lab.mistake.printing");
  return callsMove ? undefined : t("lab.mistake.no_move");
}

/** The first way in which a call departs from "clear the way, move, bring back". */
function whereItStrays(call: Call): string | undefined {
  const [, source = "", target = "", spare = ""] = call.values;
  const size = sizeOf(call);
  const blanks = { call: callText(call), source, target, spare, size: size - 1 };
  const calls = call.work.filter((step) => step.kind === "call");
  const moves = call.work.filter((step) => step.kind === "move");
  // A program with its own helper functions may follow any plan, so it gets no advice.
  if (!(size >= 1) || calls.some(({ name, values }) => name !== call.name || values.length !== 4)) return undefined;

  if (call.work.length === 0) return t("lab.mistake.stops_early", blanks);
  const [move] = moves;
  if (move && moves.length === 1 && (move.from !== source || move.to !== target)) {
    return t("lab.mistake.swapped_move", { ...blanks, from: move.from, to: move.to });
  }
  const [first, second] = calls;
  if (size === 1 || !move || moves.length > 1 || !first || calls.length > 2) return undefined;
  if (!second) return t("lab.mistake.one_call", blanks);
  if (call.work[1] !== move) return t("lab.mistake.order", blanks);

  const wrongSize = calls.find((inner) => sizeOf(inner) !== size - 1);
  if (wrongSize) return t("lab.mistake.wrong_size", { ...blanks, inner: callText(wrongSize) });
  if (!hasPegs(first, source, spare, target))
    return t("lab.mistake.swapped_first", { ...blanks, inner: callText(first) });
  if (!hasPegs(second, spare, target, source)) {
    return t("lab.mistake.swapped_second", { ...blanks, inner: callText(second) });
  }
  return whereItStrays(first) ?? whereItStrays(second);
}

function hasPegs({ values }: Call, ...pegs: string[]): boolean {
  return values.slice(1).join() === pegs.join();
}
