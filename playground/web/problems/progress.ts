// The reader's progress on each problem, stored on their device.

import { assignedOf, assignedStore } from "../lib/assigned";
import { isCount, isObject, isText } from "../lib/checks";
import type { ProblemState, Progress } from "../lib/problems";
import { openStore } from "../lib/storage/local";

/** Sent to the window, with the keys that were erased. */
export const PROGRESS_ERASED = "problem-progress-erased";

const FORMAT = { empty: {} };
export const store = openStore("problems", FORMAT);
/** By the problem's key. */
const records = store.collection(isProgress, { isWorthKeeping: ({ done }) => done });

/** A problem inside a path that is homework is stored with that student's work. */
function recordsOf(reader: Element | undefined): typeof records {
  const assigned = assignedOf(reader);
  return assigned ? assignedStore(assigned, "problems", FORMAT).collection(isProgress) : records;
}

export function freshState(): ProblemState {
  return { draft: "", first: "", last: "", attempts: 0, hints: 0, solution: false, right: false };
}

export function isState(value: unknown): value is ProblemState {
  return (
    isObject(value) &&
    [value.draft, value.first, value.last].every(isText) &&
    [value.attempts, value.hints].every(isCount) &&
    [value.solution, value.right].every((flag) => typeof flag === "boolean")
  );
}

function isProgress(value: unknown): value is Progress {
  return isObject(value) && isCount(value.version) && isState(value.state) && typeof value.done === "boolean";
}

/** Returns undefined if the problem's fingerprint has changed since the progress was saved. */
export function readProgress(key: string, fingerprint: string | undefined, reader?: Element): Progress | undefined {
  const progress = recordsOf(reader).get(key);
  return progress?.fingerprint === fingerprint ? progress : undefined;
}

export function writeProgress(key: string, progress: Progress, writer: Element): void {
  recordsOf(writer).set(key, progress);
}

/** Counts the stored answers, including those with another fingerprint, such as from another edition of the site. */
export function countProgress(keys: readonly string[]): number {
  const stored = records.all();
  return keys.filter((key) => stored.has(key)).length;
}

export function eraseProgress(keys: readonly string[]): void {
  records.delete(keys);
  dispatchEvent(new CustomEvent(PROGRESS_ERASED, { detail: keys }));
}

declare global {
  interface WindowEventMap {
    [PROGRESS_ERASED]: CustomEvent<readonly string[]>;
  }
}
