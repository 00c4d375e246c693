// Runs a learner's program in a sandbox of its own, which the page can always end.

import javascriptWorker from "worker:javascript";
import type { Language } from "../lib/lab";
import { loadScript } from "../lib/scripts";
import { unpack } from "../lib/unpack";
import { type Ending, type Happening, isProgress, type Job, LIMITS } from "./protocol";
import { openSandbox, type Report, type Sandbox } from "./sandbox";

export interface Outcome {
  happenings: Happening[];
  ending: Ending;
}

export type Request = Omit<Job, "code" | "functions">;

/** Runs the program afresh. After an ending other than `finished` or `halted`, it must not be called again. */
export type Runner = (request: Request) => Promise<Outcome>;

/** A name that a line defines at its start: `def f(`, `function f(`, `const f =`, or Python's `f = lambda`. */
const DEFINITIONS: Record<Language, RegExp> = {
  python: /^(?:def\s+([\p{L}\w]+)|([\p{L}\w]+)\s*=\s*lambda)/gmu,
  javascript: /^\s*(?:function\s+([\p{L}\w$]+)\s*\(|(?:const|let|var)\s+([\p{L}\w$]+)\s*=\s*(?:function|.*=>))/gmu,
};

export function definedFunctions(language: Language, code: string): string[] {
  return [...code.matchAll(DEFINITIONS[language])].map(([, declared, assigned]) => declared ?? assigned ?? "");
}

/** Rejects if the language cannot start here. `signal` ends the worker, and any pending promise then never settles. */
export async function startProgram(
  language: Language,
  code: string,
  entry: string,
  signal: AbortSignal,
): Promise<Runner> {
  const functions = [...new Set([...definedFunctions(language, code), ...(entry ? [entry] : [])])];
  const python = language === "python" ? await loadPython() : undefined;
  const source = python ? [unpack(python.worker)] : [asFunction(code, functions), unpack(javascriptWorker)];
  const sandbox = await openSandbox(source, signal);
  if (python) sandbox.post(unpack(python.wasm).buffer);

  const first = await new Promise<Report>(sandbox.listen);
  if ("data" in first) return (request) => perform(sandbox, { ...request, code, functions }, signal);
  const { message = "", lineno } = first.error;
  if (python || !lineno) throw new Error(message);
  return async () => ({ happenings: [], ending: syntaxError(message, lineno, code) });
}

function perform(sandbox: Sandbox, job: Job, signal: AbortSignal): Promise<Outcome> {
  return new Promise((resolve) => {
    const happenings: Happening[] = [];
    const end = (ending: Ending) => {
      clearTimeout(timer);
      if (ending.kind === "stopped") sandbox.close();
      if (!signal.aborted) resolve({ happenings, ending });
    };
    const timer = setTimeout(end, LIMITS.seconds * 1000, { kind: "stopped", limit: "seconds" });
    sandbox.listen((report) => {
      if (!("data" in report) || !isProgress(report.data)) return;
      happenings.push(...report.data.happenings);
      if (report.data.ending) end(report.data.ending);
    });
    sandbox.post(job);
  });
}

/** The code as the function that `workers/javascript.ts` calls. Every line keeps its number. */
function asFunction(code: string, functions: string[]): string {
  // The `try` is for a name that turns out to be local to some function, or still undefined.
  const replacements = functions.map(
    (name) => `try { $found.${name} = ${name} = $trace("${name}", ${name}); } catch {}`,
  );
  const instrument = `($trace) => { const $found = {}; ${replacements.join(" ")} return $found; }`;
  // Tracing reassigns each function's name, which `const` would forbid.
  const assignable = code.replace(/^(\s*)const(?=\s+([\p{L}\w$]+))/gmu, (whole, indent, name) =>
    functions.includes(name) ? `${indent}let` : whole,
  );
  // The worker reports that it is ready before any of the code runs, so that the time limit covers all of it.
  return `postMessage({ happenings: [] }); self.program = ($expose) => { $expose(${instrument}); ${assignable}\n};\n`;
}

/** An unclosed bracket is reported past the end of the learner's code, so that error is moved to its last line. */
function syntaxError(message: string, lineno: number, code: string): Ending {
  const last = code.trimEnd().split("\n").length;
  const cause = lineno > last ? "" : message.replace(/^(Uncaught )?SyntaxError: /, "");
  return { kind: "error", name: "SyntaxError", message: cause, line: Math.min(lineno, last) };
}

/** A failed download is tried again the next time. */
export async function loadPython(): Promise<NonNullable<Window["hanoiPython"]>> {
  await loadScript("python.js");
  if (!window.hanoiPython) throw new Error("Python did not load");
  return window.hanoiPython;
}
