// How a lab's task or a path works inside homework. It stores nothing on the device, and leaves the URL alone.
//
// The homework page puts it in an element with `data-assigned`, which keeps its data with one student's work.

import { type Format, Store } from "./storage/store";

/** What the student has done. `text` is the answer as a receipt holds it, and empty if there is none. */
export type Deed =
  { kind: "answer"; text: string } | { kind: "attempt" } | { kind: "hint"; number: number } | { kind: "solution" };

export interface Assigned {
  /** The key of the item in the bank. */
  readonly key: string;
  readonly isQuiz: boolean;
  read(store: string): unknown;
  write(store: string, value: unknown): void;
  report(deed: Deed): void;
}

export type AssignedElement = HTMLElement & { assigned: Assigned };

/** Undefined unless `element` is part of a student's homework. */
export function assignedOf(element: Element | undefined): Assigned | undefined {
  return element?.closest<AssignedElement>("[data-assigned]")?.assigned;
}

/** The store that takes the place of the device's `hanoi.NAME`. */
export function assignedStore(assigned: Assigned, name: string, format: Format): Store {
  const read = () => assigned.read(name);
  const update = (change: (stored: unknown) => unknown, done: () => void) => {
    assigned.write(name, change(read()));
    done();
  };
  // The homework page follows other tabs, and says when it cannot save.
  return new Store(format, { read, update, watch() {}, persist() {} }, () => {});
}
