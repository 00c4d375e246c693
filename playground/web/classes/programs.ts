// Runs the programs in receipts again, in the lab's sandbox. A receipt holds only code, and never a verdict.

import { loadJudge } from "../lib/lab";
import { forgetJudgements, judgementOf, remember } from "./judgements";
import type { Marked, Program } from "./marking";

/** More at once would slow each other, and a right program could then run out of time. */
const MOST_AT_ONCE = 3;

/** Aborted by `forgetPrograms`, so that no run under way stores its verdict afterwards. */
let era = new AbortController();

/**
 * Runs each `running` program once, so that the next `markReceipt` has its outcome. One that cannot be started here
 * becomes `open`. It never rejects, and resolves at once when `signal` aborts.
 *
 * `onProgress` is called at the start and after each program, unless there is none to run.
 */
export async function runPrograms(
  marks: Marked[],
  signal: AbortSignal,
  onProgress: (done: number, total: number) => void,
): Promise<void> {
  const waiting = marks.flatMap(({ outcome, program }) => (outcome === "running" && program ? [program] : []));
  const queue = [...new Map(waiting.map((program) => [program.id, program])).values()];
  const total = queue.length;
  const signals = [signal, era.signal];
  const isStopped = () => signals.some(({ aborted }) => aborted);
  let done = 0;

  async function work(): Promise<void> {
    for (let program = queue.shift(); program && !isStopped(); program = queue.shift()) {
      if (!judgementOf(program.id)) await run(program, signals);
      done += 1;
      if (!isStopped()) onProgress(done, total);
    }
  }

  if (total === 0 || isStopped()) return;
  onProgress(0, total);
  await Promise.all(Array.from({ length: Math.min(MOST_AT_ONCE, navigator.hardwareConcurrency || 1) }, work));
}

/** Erases the verdicts from this device, and ends the runs that are under way. */
export function forgetPrograms(): void {
  era.abort();
  era = new AbortController();
  forgetJudgements();
}

async function run(program: Program, signals: AbortSignal[]): Promise<void> {
  const life = new AbortController();
  for (const signal of signals) signal.addEventListener("abort", () => life.abort(), { signal: life.signal });
  const stopped = new Promise<undefined>((resolve) => life.signal.addEventListener("abort", () => resolve(undefined)));
  const judged = loadJudge().then((judge) => judge(program.rules, program, life.signal));
  const finding = await Promise.race([stopped, judged.catch(() => "unrunnable" as const)]);
  if (finding) remember(program.id, finding);
  // This removes the sandbox.
  life.abort();
}
