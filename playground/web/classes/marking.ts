// Marks a receipt's answers again, against the versions of the problems that its student was given.

import type { Problem, Problems, Verdict, Version } from "../lib/problems";
import { type Item, keysOf } from "./assignment";
import type { Answer, Receipt } from "./receipt";

/** An `open` answer waits for a person to mark it. */
export type Outcome = "right" | "wrong" | "open" | "blank";

export interface Marked {
  item: Item;
  answer: Answer;
  outcome: Outcome;
  /** Absent for a teacher's own question. */
  dealt?: { problem: Problem; version: Version; verdict: Verdict };
}

/** Whether the bank still has the problems that `receipt` answers, with the same values and answers. */
export function isCurrent({ assignment, fingerprint }: Receipt, problems: Problems): boolean {
  const keys = keysOf(assignment);
  return keys.every((key) => problems.find(key)) && problems.fingerprint(keys) === fingerprint;
}

/** The receipt must be current. */
export function markReceipt({ name, assignment, answers }: Receipt, problems: Problems): Marked[] {
  return assignment.items.map((item, index): Marked => {
    const answer = answers[index] as Answer;
    if ("question" in item) return { item, answer, outcome: answer.last ? "open" : "blank" };

    const number = problems.versionForName(assignment.code, name, item.key);
    const verdict = problems.mark(item.key, number, answer.last);
    const dealt = { problem: problems.find(item.key) as Problem, version: problems.version(item.key, number), verdict };
    return { item, answer, dealt, outcome: verdict.outcome === "unreadable" ? "blank" : verdict.outcome };
  });
}

export function itemTitle(item: Item, problems: Problems): string {
  return "question" in item ? item.question : (problems.find(item.key)?.title ?? item.key);
}
