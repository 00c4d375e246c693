// The worker for JavaScript. `runtime.ts` prepends the learner's code as `program`, so no eval is needed.

import type { Ending, Job } from "../protocol";
import { Recorder } from "./recorder";

type Callable = (...values: unknown[]) => unknown;
/** Replaces each of the program's functions with its `trace` wrapper, and returns the wrappers by name. */
type Instrument = (trace: (name: string, original: unknown) => unknown) => Record<string, unknown>;

declare const program: (expose: (instrument: Instrument) => void) => void;

addEventListener("message", ({ data: job }: MessageEvent<Job>) => {
  const recorder = new Recorder(job);
  provideGlobals(recorder);
  try {
    recorder.end(run(job, recorder));
  } catch (error) {
    recorder.end(isOverflow(error) ? { kind: "stopped", limit: "depth" } : describe(error, job.code));
  }
});

function provideGlobals(recorder: Recorder): void {
  const move = (...pegs: unknown[]) => {
    if (!recorder.move(pegs.map(show))) throw new Error();
  };
  const print = (...values: unknown[]) => recorder.print(`${values.map(show).join(" ")}\n`);
  const prompt = () => {
    recorder.interrupt({ kind: "input" });
    throw new Error();
  };
  Object.assign(console, { log: print, info: print, warn: print, error: print, debug: print, table: print });
  Object.assign(self, { move, mover: move, print, alert: print, prompt, postMessage: undefined });
}

function run({ call }: Job, recorder: Recorder): Ending {
  let instrument: Instrument = () => ({});
  let overflowed = false;
  try {
    program((exposed) => {
      instrument = exposed;
    });
  } catch (error) {
    // The program's own test call overflowed the stack. Go on to the traced call, which will show why.
    overflowed = call !== undefined && isOverflow(error);
    if (!overflowed) throw error;
  }
  if (!call) return { kind: "finished" };

  const trace = (name: string, value: unknown) => (isCallable(value) ? traced(name, value, recorder) : value);
  const answer = instrument(trace)[call.name];
  if (!isCallable(answer)) return { kind: "missing" };
  recorder.beginAnswer();
  answer(...call.values);
  return overflowed ? { kind: "stopped", limit: "depth" } : { kind: "finished" };
}

function isCallable(value: unknown): value is Callable {
  return typeof value === "function";
}

function traced(name: string, original: Callable, recorder: Recorder): Callable {
  return new Proxy(original, {
    apply(target, receiver, values) {
      recorder.enter(name, values.map(show));
      let result: unknown;
      try {
        result = Reflect.apply(target, receiver, values);
        return result;
      } finally {
        recorder.leave(
          typeof result === "string" ? JSON.stringify(result) : result === undefined ? undefined : show(result),
        );
      }
    },
  });
}

function show(value: unknown): string {
  if (typeof value !== "object" || value instanceof Error) return String(value);
  try {
    return JSON.stringify(value);
  } catch {
    // The value is circular, or contains a BigInt.
    return "{…}";
  }
}

function isOverflow(error: unknown): boolean {
  return error instanceof Error && /call stack|too much recursion/i.test(error.message);
}

/** The line is that of the innermost frame within the learner's code, which is the top of this worker's source. */
function describe(error: unknown, code: string): Ending {
  if (!(error instanceof Error)) return { kind: "error", name: "Error", message: show(error) };
  const lines = [...(error.stack ?? "").matchAll(/:(\d+):\d+\)?$/gm)].map(([, line]) => Number(line));
  const length = code.split("\n").length;
  const line = lines.find((line) => line <= length);
  return { kind: "error", name: String(error.name), message: String(error.message), line };
}
