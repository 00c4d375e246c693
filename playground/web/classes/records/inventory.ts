// Names what erasing will remove. Storage belongs to the host, so this includes the work done in any other edition.

import { t } from "../../lib/strings";
import { allSaved, questionsOf } from "../../paper/builder-memory";
import { classLabel, titleOf } from "../assignment";
import type { Found } from "../receipt";
import { lists, namedClasses } from "./classes";
import type { Records } from "./records";

export function inventory({ receipts, marks, comments }: Records): string[] {
  const questions = new Set(allSaved().flatMap(questionsOf)).size;
  return [
    ...nameMarks(marks.all().size, comments.all().size),
    ...nameLists([...lists.all().keys()]),
    ...(questions > 0 ? [t("classes.erases.questions", { count: questions })] : []),
    ...nameReceipts(receipts.kept()),
  ];
}

export function nameMarks(marks: number, comments: number): string[] {
  return [
    ...(marks > 0 ? [t("homework.results.erases.marks", { count: marks })] : []),
    ...(comments > 0 ? [t("classes.erases.comments", { count: comments })] : []),
  ];
}

export function nameLists(classKeys: string[]): string[] {
  const names = namedClasses();
  const codes = classKeys.map((key) => names.get(key) ?? t("classes.unnamed")).sort();
  return codes.length > 0 ? [t("homework.results.erases.lists", { codes: codes.join(", ") })] : [];
}

/** A line for each assignment, such as `Doubling · Class 7B · 31 receipts`. */
export function nameReceipts(found: Found[]): string[] {
  const counts = new Map<string, number>();
  for (const one of found) {
    const assignment = "receipt" in one ? one.receipt.assignment : undefined;
    const name = assignment
      ? `${titleOf(assignment)} · ${classLabel(assignment.className)}`
      : t("homework.results.erases.unreadable");
    counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return [...counts].map(([name, count]) => `${name} · ${t("homework.results.receipts", { count })}`);
}
