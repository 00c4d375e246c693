// What a reader has done on each path. It is kept by the page's key, so a translation opens at the same place.

import { isCount, isObject } from "../lib/checks";
import { openStore } from "../lib/storage/local";

export type Outcome = "done" | "skipped";

export interface Progress {
  /** The id of the step last shown. */
  step: string;
  /** By step and place in it: `proof/1`. */
  tasks: Record<string, Outcome>;
  /** What the tasks remember, such as a best game or a bet. */
  notes: Record<string, number>;
  /** Whether the last step has been reached. */
  finished: boolean;
}

function isProgress(value: unknown): value is Progress {
  return (
    isObject(value) &&
    typeof value.step === "string" &&
    typeof value.finished === "boolean" &&
    isObject(value.tasks) &&
    Object.values(value.tasks).every((outcome) => outcome === "done" || outcome === "skipped") &&
    isObject(value.notes) &&
    Object.values(value.notes).every(isCount)
  );
}

const store = openStore("paths", { empty: {} });
const paths = store.collection(isProgress, { isWorthKeeping: ({ finished }) => finished });

export function readProgress(path: string): Progress {
  return paths.get(path) ?? { step: "", tasks: {}, notes: {}, finished: false };
}

/** Reads afresh before it writes, so that a second tab loses nothing. */
export function updateProgress(path: string, change: (progress: Progress) => void): void {
  const progress = readProgress(path);
  change(progress);
  paths.set(path, progress);
}

export function eraseProgress(path: string): void {
  paths.delete([path]);
}

export function followProgress(listener: () => void, signal: AbortSignal): void {
  store.follow(listener, signal);
}
