// Opens all that is stored for a teacher, and erases it.

import { isText } from "../../lib/checks";
import { openLargeStore } from "../../lib/storage/database";
import type { Store } from "../../lib/storage/store";
import { store as builderStore, savedSetups } from "../../paper/builder-memory";
import { forgetPrograms } from "../programs";
import * as classes from "./classes";
import { Ledger, type Mergeable } from "./ledger";
import { RECEIPTS_FORMAT, Receipts } from "./receipts";
import { adoptReleasedLists, adoptReleasedResults, store as releasedStore } from "./released";

export const HAND_MARKS = ["wrong", "half", "right"] as const;
export type HandMark = (typeof HAND_MARKS)[number];

const isHandMark = (value: unknown): value is HandMark => HAND_MARKS.some((mark) => mark === value);
const advice = "classes.unsaved";

export class Records {
  /** Receipts and marks are in IndexedDB, because a term's worth would not fit in localStorage. */
  readonly receipts: Receipts;
  /** These two have the keys of `answerKey`. */
  readonly marks: Ledger<HandMark>;
  readonly comments: Ledger<string>;
  readonly #stores: Store[];

  constructor(
    readonly receiptStore: Store,
    readonly markStore: Store,
  ) {
    this.receipts = new Receipts(receiptStore);
    this.marks = new Ledger(markStore, "marks", isHandMark);
    this.comments = new Ledger(markStore, "comments", isText);
    this.#stores = [classes.store, receiptStore, markStore, builderStore, releasedStore];
  }

  /** By their names in the teacher's file. Receipts come first, since they alone can be refused. */
  get kinds(): Record<string, Mergeable> {
    const { names, lists, columns, seats, rules, joins, choices, homes, successors } = classes;
    const { receipts, marks, comments } = this;
    return {
      receipts,
      follows: receipts.follows,
      marks,
      comments,
      names,
      lists,
      columns,
      seats,
      rules,
      joins,
      choices,
      homes,
      successors,
      setups: savedSetups,
    };
  }

  /** Calls `listener` when another tab may have changed any of them. */
  follow(listener: () => void, signal: AbortSignal): void {
    for (const store of this.#stores) store.follow(listener, signal);
  }

  /** Removes everything from this device alone. A teacher's file brings it back. */
  async erase(): Promise<void> {
    forgetPrograms();
    await Promise.all(this.#stores.map((store) => store.erase()));
  }
}

let opening: Promise<Records> | undefined;

/** Opens the stores once, so that unsaved work survives a visit to another page of the single file. */
export function openRecords(nameKey: classes.NameKey): Promise<Records> {
  opening ??= open(nameKey);
  return opening;
}

async function open(nameKey: classes.NameKey): Promise<Records> {
  const stores = await Promise.all([
    openLargeStore("receipts", { ...RECEIPTS_FORMAT, advice }),
    openLargeStore("marks", { empty: {}, advice }),
  ]);
  const records = new Records(...stores);
  adoptReleasedLists(nameKey);
  await adoptReleasedResults(records);
  return records;
}
