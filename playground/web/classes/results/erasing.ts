// Erasing on the results page. Each confirmation lists all that will be erased, from every edition of the site.
//
// Each function returns false if the teacher cancels.

import { confirmErase } from "../../lib/storage/page";
import { t } from "../../lib/strings";
import { choices, deleteClass, lists } from "../records/classes";
import { inventory, nameLists, nameMarks, nameReceipts } from "../records/inventory";
import type { Kept } from "../records/receipts";
import type { Records } from "../records/records";
import type { Gatherer, Work } from "./gather";
import { answerKey } from "./register";

/** This is no decision about the classes, so a teacher's file brings everything back. */
export async function eraseDevice(records: Records): Promise<boolean> {
  if (!confirmErase(t("homework.results.confirm_erase"), inventory(records))) return false;
  await records.erase();
  return true;
}

export async function eraseRejected(found: Kept[], { receipts }: Records): Promise<boolean> {
  if (!confirmErase(t("homework.results.confirm_erase_some"), nameReceipts(found))) return false;
  await receipts.delete(found.map(({ id }) => id));
  return true;
}

/** Erases the assignments with their marks, and the class too if its key is given. The teacher's file passes this on. */
export async function eraseWorks(
  works: Work[],
  classKey: string | undefined,
  { receipts, marks, comments }: Records,
  gatherer: Gatherer,
): Promise<boolean> {
  const sent = works.flatMap((work) => gatherer.sentFor(work));
  const keys = sent.flatMap((one) => one.marks.map((_, index) => answerKey(one, index)));
  const countIn = (stored: Map<string, unknown>) => keys.filter((key) => stored.has(key)).length;
  const found = works.flatMap((work) => work.receipts);
  const items = [
    ...nameMarks(countIn(marks.all()), countIn(comments.all())),
    ...nameLists(classKey !== undefined && lists.get(classKey) ? [classKey] : []),
    ...nameReceipts(found),
  ];
  if (!confirmErase(t(classKey === undefined ? "results.confirm_erase_work" : "results.confirm_erase_class"), items))
    return false;
  if (classKey !== undefined) deleteClass(classKey);
  for (const work of works) choices.deleteOf(work.key);
  await Promise.all([marks.delete(keys), comments.delete(keys), receipts.delete(found.map(({ id }) => id))]);
  return true;
}
