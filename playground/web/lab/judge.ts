// Judges a program from its text alone: for the lab's Run button, and for a receipt, which is never trusted.

import init from "wasm:lab";
import type { Judge } from "../lib/lab";
import { t } from "../lib/strings";
import { startEngine } from "../lib/wasm";
import { trialToShow, tryProgram } from "./check";
import { LONGEST_CODE } from "./protocol";
import { type Report, refusal, reportOnBlanks, reportOnTrial } from "./report";

/** Code copied from a web page or a slide is often indented with no-break spaces, which Python refuses. */
export function runnable(text: string): string {
  return text.replaceAll("\u00a0", " ");
}

/** Why the program is not worth running, if it is not. */
export function reportOnUnfit(code: string): Report | undefined {
  return code.length > LONGEST_CODE ? refusal(t("lab.too_long", { limit: LONGEST_CODE })) : reportOnBlanks(code);
}

export const judge: Judge = async (task, { language, code: text }, signal) => {
  await startEngine(init);
  const code = runnable(text);
  const unfit = reportOnUnfit(code);
  if (unfit) return { verdict: unfit.verdict, line: unfit.line };
  const trials = await tryProgram(task, language, code, signal);
  const shown = trialToShow(trials);
  if (!shown) throw new Error("the task has no size");
  if (shown.verdict === "optimal") return { verdict: "optimal" };
  const { verdict, line } = reportOnTrial(shown, trials, { task, language, code });
  const isLate = shown.ending.kind === "stopped" && shown.ending.limit === "seconds";
  return { verdict, line, discs: shown.judged.discs, isLate };
};
