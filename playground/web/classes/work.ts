// Stores each student's work on this device, so that they can resume it, and share the device.

import { isListOf, isObject, isText } from "../lib/checks";
import type { ProblemState } from "../lib/problems";
import { openStore } from "../lib/storage/local";

export interface Work {
  /** The assignment's identity. */
  assignment: string;
  /** The name, as the engine compares it. */
  student: string;
  name: string;
  /** The name that chose the versions, if the student has corrected their name since. */
  begunAs?: string | undefined;
  /** Absent in older work, whose class is named by its code. */
  className?: string;
  finished: boolean;
  /**
   * One for each item, unless the data is damaged. A state is valid only while its problem has that fingerprint. A
   * lab's task or a path also has the `stores` of its widgets.
   */
  items: ({ fingerprint: string; state: ProblemState; stores?: Record<string, unknown> } | null)[];
}

function isWork(value: unknown): value is Work {
  return (
    isObject(value) &&
    isListOf(isText)([value.assignment, value.student, value.name, value.begunAs ?? "", value.className ?? ""]) &&
    Array.isArray(value.items)
  );
}

const keyOf = ({ assignment, student }: Work) => `${student}\n${assignment}`;

export const store = openStore("homework", { empty: [], advice: "homework.unsaved" });
const works = store.collection(isWork, { keyOf, isWorthKeeping: () => true });

/** The latest first. */
export function allWork(): Work[] {
  return works.values();
}

export function workOn(assignment: string): Work[] {
  return allWork().filter((work) => work.assignment === assignment);
}

export function saveWork(work: Work): void {
  works.set(keyOf(work), work);
}

/** Moves `work` to a corrected name. It keeps the versions that it was given. */
export function renameWork(work: Work, name: string, nameKey: (name: string) => string): void {
  const [student, first] = [nameKey(name), work.begunAs ?? work.name];
  const renamed = { ...work, student, name, begunAs: nameKey(first) === student ? undefined : first };
  works.setAll([
    [keyOf(work), undefined],
    [keyOf(renamed), renamed],
  ]);
}
