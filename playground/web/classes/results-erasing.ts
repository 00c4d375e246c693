// Erasing on the results page. Each confirmation lists all that will be erased, from every edition of the site.

import type { Problems } from "../lib/problems";
import { confirmErase } from "../lib/storage/page";
import { t } from "../lib/strings";
import { identityOf, titleOf } from "./assignment";
import { studentId } from "./gather";
import type { Found } from "./receipt";
import { classLists, handMarks, type Receipts, store } from "./results-memory";

/** Returns false if the teacher cancels. */
export async function eraseAll(receipts: Receipts, problems: Problems): Promise<boolean> {
  const codes = [...classLists.all().keys()];
  const lists = codes.length > 0 ? [t("homework.results.erases.lists", { codes: codes.join(", ") })] : [];
  const items = [...nameMarks(handMarks.all().size), ...lists, ...nameReceipts(receipts.all(), problems)];
  if (!confirmErase(t("homework.results.confirm_erase"), items)) return false;
  await Promise.all([store.erase(), receipts.store.erase()]);
  return true;
}

/** Erases these receipts, and the marks given on them. */
export async function eraseSome(found: Found[], receipts: Receipts, problems: Problems): Promise<boolean> {
  const ids = new Set(found.flatMap((one) => ("receipt" in one ? studentId(one.receipt, problems) : [])));
  const marks = [...handMarks.all().keys()].filter((key) => ids.has(key.slice(0, key.lastIndexOf(" "))));
  const items = [...nameMarks(marks.length), ...nameReceipts(found, problems)];
  if (!confirmErase(t("homework.results.confirm_erase_some"), items)) return false;
  await Promise.all([handMarks.delete(marks), receipts.remove(found.map(({ text }) => text))]);
  return true;
}

function nameMarks(count: number): string[] {
  return count > 0 ? [t("homework.results.erases.marks", { count })] : [];
}

/** A line for each assignment, such as `Doubling · Class 7B · 31 receipts`. */
function nameReceipts(found: Found[], problems: Problems): string[] {
  const groups = new Map<string, { name: string; count: number }>();
  for (const one of found) {
    const assignment = "receipt" in one ? one.receipt.assignment : undefined;
    const key = assignment ? identityOf(assignment, problems) : "";
    const name = assignment
      ? `${titleOf(assignment)} · ${t("homework.class", { code: assignment.code })}`
      : t("homework.results.erases.unreadable");
    groups.set(key, { name, count: (groups.get(key)?.count ?? 0) + 1 });
  }
  return [...groups.values()].map(({ name, count }) => `${name} · ${t("homework.results.receipts", { count })}`);
}
