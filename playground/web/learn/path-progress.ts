// The reader's progress on each path. It is stored by page key, so a translation opens at the same step.

import { assignedOf, assignedStore } from "../lib/assigned";
import { isCount, isObject } from "../lib/checks";
import { openStore } from "../lib/storage/local";

export type Outcome = "done" | "skipped";

export interface Progress {
  /** The id of the step last shown. */
  step: string;
  /** Keyed by step id and the task's index in that step: `proof/1`. */
  tasks: Record<string, Outcome>;
  /** Values that the tasks save, such as a best game or a bet. */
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

const FORMAT = { empty: {} };
const store = openStore("paths", FORMAT);
const paths = store.collection(isProgress, { isWorthKeeping: ({ finished }) => finished });

/** A path that is homework is stored with that student's work. */
function pathsOf(widget: Element | undefined): typeof paths {
  const assigned = assignedOf(widget);
  return assigned ? assignedStore(assigned, "paths", FORMAT).collection(isProgress) : paths;
}

export function readProgress(path: string, widget?: Element): Progress {
  return pathsOf(widget).get(path) ?? { step: "", tasks: {}, notes: {}, finished: false };
}

/** Rereads the progress before writing, so that another tab's changes are not lost. */
export function updateProgress(path: string, widget: Element, change: (progress: Progress) => void): void {
  const progress = readProgress(path, widget);
  change(progress);
  pathsOf(widget).set(path, progress);
}

export function eraseProgress(path: string): void {
  paths.delete([path]);
}

export function followProgress(listener: () => void, signal: AbortSignal): void {
  store.follow(listener, signal);
}
