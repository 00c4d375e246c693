// Marks a receipt's answers again, against the versions of the problems that its student was given.

import type { Problems, Verdict, Version } from "../lib/problems";
import { type Item, keyOf, keysOf } from "./assignment";
import type { Answer, Receipt } from "./receipt";

/** An `open` answer waits for a person to mark it. */
export type Outcome = "right" | "wrong" | "open" | "blank";

export interface Marked {
  item: Item;
  answer: Answer;
  outcome: Outcome;
  /** The version that the student was given. */
  version: Version;
  verdict: Verdict;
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
    const key = keyOf(item, problems);
    const number = problems.versionForName(assignment.code, name, key);
    const [version, verdict] = [problems.version(key, number), problems.mark(key, number, answer.last)];
    return { item, answer, version, verdict, outcome: verdict.outcome === "unreadable" ? "blank" : verdict.outcome };
  });
}

export function itemTitle(item: Item, problems: Problems): string {
  return "question" in item ? item.question : (problems.find(item.key)?.title ?? item.key);
}
