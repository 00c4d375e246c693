// Marks the receipts found in a chat, and groups their students by assignment.

import type { Problems } from "../lib/problems";
import { type Assignment, identityOf } from "./assignment";
import { checksum } from "./checksum";
import { isCurrent, type Marked, markReceipt } from "./marking";
import type { Fault, Found, Receipt } from "./receipt";

export interface Student {
  /** The same for receipts that differ only in how the name or the class code was typed. */
  id: string;
  name: string;
  nameKey: string;
  /** Numbers different receipts with the same name, from 1. It is 0 if the name has only one. */
  turn: number;
  marks: Marked[];
}

export interface Group {
  assignment: Assignment;
  /** Sorted by name, then by order of arrival. */
  students: Student[];
  /** Includes duplicates. */
  receipts: Found[];
}

/** A receipt that is not scored. */
export interface Rejected {
  fault: Fault | "changed";
  name: string;
  found: Found;
}

export function studentId(receipt: Receipt, problems: Problems): string {
  return `${problems.nameKey(receipt.name)} ${checksum(contentOf(receipt, problems))}`;
}

function contentOf({ name, assignment, fingerprint, answers }: Receipt, problems: Problems): string {
  return JSON.stringify([identityOf(assignment, problems), problems.nameKey(name), fingerprint, answers]);
}

export function gather(found: Found[], problems: Problems): { groups: Group[]; rejected: Rejected[] } {
  const groups = new Map<string, Group>();
  const rejected: Rejected[] = [];
  const seen = new Set<string>();
  for (const one of found) {
    if ("fault" in one) {
      rejected.push({ ...one, found: one });
      continue;
    }
    const { name, assignment } = one.receipt;
    if (!isCurrent(one.receipt, problems)) {
      rejected.push({ fault: "changed", name, found: one });
      continue;
    }
    const identity = identityOf(assignment, problems);
    const group = groups.get(identity) ?? { assignment, students: [], receipts: [] };
    groups.set(identity, group);
    group.receipts.push(one);
    const content = contentOf(one.receipt, problems);
    if (seen.has(content)) continue;
    seen.add(content);
    const [id, nameKey] = [studentId(one.receipt, problems), problems.nameKey(name)];
    group.students.push({ id, name, nameKey, turn: 0, marks: markReceipt(one.receipt, problems) });
  }
  for (const { students } of groups.values()) putInOrder(students);
  return { groups: [...groups.values()], rejected };
}

function putInOrder(students: Student[]): void {
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  students.sort((one, other) => compare(one.nameKey, other.nameKey));
  for (const [index, student] of students.entries()) {
    const before = students[index - 1];
    if (before?.nameKey !== student.nameKey) continue;
    before.turn ||= 1;
    student.turn = before.turn + 1;
  }
}
