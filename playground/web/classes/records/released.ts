// Moves what version 0.2 stored into today's records. Each old copy is removed only once the new one is saved.

import { isText } from "../../lib/checks";
import { openStore } from "../../lib/storage/local";
import type { Store } from "../../lib/storage/store";
import { store as builderStore } from "../../paper/builder-memory";
import { digest } from "../checksum";
import { readClassList } from "../list/read";
import { findReceipts } from "../receipt";
import { addToList, store as classStore, lists, type NameKey } from "./classes";
import { type Ledger, LONG_AGO } from "./ledger";
import { type Receipts, undated } from "./receipts";

export const store = openStore("results", { empty: {} });

/** The builder's lists come first, because their order numbered the printed copies. */
const oldLists = [
  builderStore.collection(isText, { field: "classLists" }),
  store.collection(isText, { field: "classes" }),
];
const oldMarks = store.collection((mark) => mark === "right" || mark === "wrong", { field: "marks" });
/** The store's top-level fields. `receipts` has one receipt on each line. */
const fields = store.collection(isText);

/** The builder and the results each had a list for a class code. The class gets the names of both. */
export function adoptReleasedLists(nameKey: NameKey): void {
  for (const old of oldLists) {
    const texts = old.all();
    for (const [key, value] of texts) {
      if (lists.entries().has(key)) addToList(key, readClassList(value).names, nameKey);
      else lists.merge(new Map([[key, { at: LONG_AGO, value }]]));
    }
    if (texts.size > 0 && classStore.isSaved) old.delete([...texts.keys()]);
  }
}

interface Destination {
  receipts: Receipts;
  receiptStore: Store;
  marks: Pick<Ledger<"right" | "wrong">, "merge">;
  markStore: Store;
}

export async function adoptReleasedResults({ receipts, receiptStore, marks, markStore }: Destination): Promise<void> {
  const given = oldMarks.all();
  await marks.merge(new Map([...given].map(([key, value]) => [digest(key), { at: LONG_AGO, value }])));
  if (given.size > 0 && markStore.isSaved) oldMarks.delete([...given.keys()]);

  const chat = fields.get("receipts");
  if (!chat) return;
  // If there is no room for them, they stay where they are.
  const isMerged = await receipts.merge(undated(findReceipts(chat).map(({ text }) => text))).then(
    () => true,
    () => false,
  );
  if (isMerged && receiptStore.isSaved) fields.set("receipts", "");
}
