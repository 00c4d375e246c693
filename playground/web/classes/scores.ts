// The outcomes and totals of a results table, including the teacher's own marks.

import { t } from "../lib/strings";
import type { Group, Student } from "./gather";
import type { Outcome } from "./marking";
import type { HandMark } from "./results-memory";

export type HandMarks = Map<string, HandMark>;

export function handMarkKey({ id }: Student, index: number): string {
  return `${id} ${index}`;
}

export function outcomesOf(student: Student, byHand: HandMarks): Outcome[] {
  return student.marks.map(({ outcome }, index) => {
    return outcome === "open" ? (byHand.get(handMarkKey(student, index)) ?? outcome) : outcome;
  });
}

export function countOf(outcomes: Outcome[], wanted: Outcome): number {
  return outcomes.filter((outcome) => outcome === wanted).length;
}

/** Every student's outcome, for each item. */
export function columnsOf({ assignment, students }: Group, byHand: HandMarks): Outcome[][] {
  const rows = students.map((student) => outcomesOf(student, byHand));
  return assignment.items.map((_, index) => rows.map((row) => row[index] as Outcome));
}

export function labelOf({ name, turn }: Student): string {
  return turn > 0 ? t("homework.results.turn", { name, number: turn }) : name;
}
