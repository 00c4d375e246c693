// What the results page stores: receipts without the chat around them, class lists, and marks given by hand.

import { isText } from "../lib/checks";
import type { Collection } from "../lib/storage/collection";
import { openLargeStore } from "../lib/storage/database";
import { openStore } from "../lib/storage/local";
import type { Store } from "../lib/storage/store";
import { continues, type Found, findReceipts, isCut } from "./receipt";

export type HandMark = "right" | "wrong";

const advice = "homework.results.unsaved";
const isWorthKeeping = () => true;
const isHandMark = (value: unknown) => value === "right" || value === "wrong";

export const store = openStore("results", { empty: { receipts: "", classes: {}, marks: {} }, advice });
/** Each list as it was pasted, keyed by class code. */
export const classLists = store.collection(isText, { field: "classes", isWorthKeeping });
/** Keyed by student id and item index. */
export const handMarks = store.collection<HandMark>(isHandMark, { field: "marks", isWorthKeeping });
/** The store's top-level fields. Version 0.2 stored the receipts in `receipts`, one to a line. */
const released = store.collection(isText);

/** The stored receipts. They use the large store, because a term's worth would not fit in localStorage. */
export class Receipts {
  readonly #texts: Collection<string>;

  constructor(readonly store: Store) {
    this.#texts = store.collection(isText, { keyOf: (text) => text, isWorthKeeping });
  }

  /** In order of arrival. Each is parsed separately, so that one is never read as the end of another. */
  all(): Found[] {
    return this.#texts.values().reverse().flatMap(findReceipts);
  }

  /** Returns the number of new complete receipts. A truncated receipt is replaced by a longer copy of it. */
  async add(found: Found[]): Promise<number> {
    const known = this.#texts.all();
    const changes = new Map<string, string | undefined>();
    const cut = new Set([...known.keys()].filter(isCut));
    for (const { text } of found) {
      if (isCut(text) && [...cut].some((other) => continues(other, text))) continue;
      for (const other of [...cut].filter((other) => continues(text, other))) {
        cut.delete(other);
        changes.set(other, undefined);
      }
      if (isCut(text)) cut.add(text);
      if (!known.has(text)) changes.set(text, text);
    }
    if (changes.size > 0) await this.#texts.setAll([...changes]);
    return new Set(found.filter((one) => "receipt" in one && !known.has(one.text)).map(({ text }) => text)).size;
  }

  remove(texts: string[]): Promise<void> {
    // Remove them from the old store too. If its migration could not be saved, it would restore them.
    const old = findReceipts(released.get("receipts") ?? "").map(({ text }) => text);
    if (old.length > 0) released.set("receipts", old.filter((text) => !texts.includes(text)).join("\n"));
    return this.#texts.delete(texts);
  }
}

let opening: Promise<Receipts> | undefined;

/** Opens the store once, so that unsaved receipts survive a visit to another page of the single file. */
export function openReceipts(): Promise<Receipts> {
  opening ??= openLargeStore("receipts", { empty: [], advice }).then((store) => migrate(new Receipts(store)));
  return opening;
}

/** Moves receipts out of the old store. The old copy is removed only after the new one is saved. */
async function migrate(receipts: Receipts): Promise<Receipts> {
  const text = released.get("receipts");
  if (!text) return receipts;
  await receipts.add(findReceipts(text));
  if (receipts.store.isSaved) released.set("receipts", "");
  return receipts;
}
