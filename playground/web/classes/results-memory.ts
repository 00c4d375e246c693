// What the results page keeps: the receipts without the chat round them, class lists, and marks given by hand.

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
/** As pasted, by class code. */
export const classLists = store.collection(isText, { field: "classes", isWorthKeeping });
/** By student's id and item's index. */
export const handMarks = store.collection<HandMark>(isHandMark, { field: "marks", isWorthKeeping });
/** The value's own field `receipts`, where version 0.2 kept them, one to a line. */
const released = store.collection(isText);

/** A term's receipts outgrow localStorage. */
export class Receipts {
  readonly #texts: Collection<string>;

  constructor(readonly store: Store) {
    this.#texts = store.collection(isText, { keyOf: (text) => text, isWorthKeeping });
  }

  /** In the order in which they came. Each is read alone, so that none is taken for the end of another. */
  all(): Found[] {
    return this.#texts.values().reverse().flatMap(findReceipts);
  }

  /** Gives the number of whole receipts that were new. A cut one gives way to a later one that has more of it. */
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
    // Where they could not be moved, the old copy would bring them back.
    const old = findReceipts(released.get("receipts") ?? "").map(({ text }) => text);
    if (old.length > 0) released.set("receipts", old.filter((text) => !texts.includes(text)).join("\n"));
    return this.#texts.delete(texts);
  }
}

let opening: Promise<Receipts> | undefined;

/** Once for the page, so that receipts which could not be saved outlast a visit to another page of the single file. */
export function openReceipts(): Promise<Receipts> {
  opening ??= openLargeStore("receipts", { empty: [], advice }).then((store) => migrate(new Receipts(store)));
  return opening;
}

/** The old copy goes only once the new one has been written. */
async function migrate(receipts: Receipts): Promise<Receipts> {
  const text = released.get("receipts");
  if (!text) return receipts;
  await receipts.add(findReceipts(text));
  if (receipts.store.isSaved) released.set("receipts", "");
  return receipts;
}
