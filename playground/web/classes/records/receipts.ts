// The stored receipts, without the chat around them.

import { isText } from "../../lib/checks";
import type { Format, Store } from "../../lib/storage/store";
import { digest } from "../checksum";
import { type Found, findReceipts } from "../receipt";
import { changesFrom, type Entries, firstTime, Ledger, LONG_AGO, timeAfter } from "./ledger";
import { isSuperseded } from "./superseded";

/** All that one device keeps. The teacher's file must stay small enough to be opened again. */
export const MOST_KEPT = { count: 10_000, megabytes: 30 };

/** Adding the receipts would pass `MOST_KEPT`, so none was added. */
export class NoRoom extends Error {}

/** `since` is when it first arrived. */
export type Kept = Found & { id: string; since: number };

/** Version 1 is a list of texts, newest first. */
export const RECEIPTS_FORMAT: Format = {
  empty: {},
  migrations: [
    (texts) => ({ receipts: Object.fromEntries(undated(Array.isArray(texts) ? texts.filter(isText).reverse() : [])) }),
  ],
};

/** Entries for receipts whose order is known, but not their times. */
export function undated(texts: string[]): Entries<string> {
  return new Map(texts.map((value, index) => [digest(value), { at: LONG_AGO + index, value }]));
}

export class Receipts extends Ledger<string> {
  /** By id. Each text is parsed alone, so that one is never read as the end of another. */
  readonly #parsed = new Map<string, Found | undefined>();

  constructor(store: Store) {
    super(store, "receipts", isText);
  }

  /** In order of arrival. */
  kept(): Kept[] {
    return this.#read(this.entries());
  }

  /** Returns the whole receipts that were new. One that the teacher erased comes back if she pastes it again. */
  async add(found: Found[]): Promise<Found[]> {
    const known = this.entries();
    const fresh = new Map(found.map((one) => [digest(one.text), one]));
    for (const id of fresh.keys()) if (known.get(id)?.value) fresh.delete(id);
    let at = [...known.values()].reduce((latest, entry) => Math.max(latest, timeAfter(entry)), Date.now());
    await this.merge(new Map([...fresh].map(([id, { text }]) => [id, { at: at++, value: text }])));
    return [...fresh.values()].filter((one) => "receipt" in one);
  }

  /** Throws `NoRoom`. A broken receipt is dropped once a whole one has taken its place. */
  override async merge(incoming: Entries<string>): Promise<void> {
    const known = this.entries();
    const changes = changesFrom(known, incoming);
    const kept = this.#read(new Map([...known, ...changes]));
    for (const { id } of kept.filter(isSuperseded(kept))) {
      const before = known.get(id);
      if (before?.value) changes.set(id, { at: timeAfter(changes.get(id) ?? before), value: null });
      else changes.delete(id);
    }
    const size = kept.reduce((sum, { text }) => sum + text.length, 0);
    const isOver = kept.length > MOST_KEPT.count || size > MOST_KEPT.megabytes * 1e6;
    if (isOver && [...changes.values()].some(({ value }) => value)) throw new NoRoom();
    await super.merge(changes);
  }

  #read(entries: Entries<string>): Kept[] {
    const kept = [...entries].flatMap(([id, entry]) => {
      if (entry.value === null) return [];
      if (!this.#parsed.has(id)) this.#parsed.set(id, findReceipts(entry.value)[0]);
      const found = this.#parsed.get(id);
      return found ? [{ ...found, id, since: firstTime(entry) }] : [];
    });
    return kept.sort((one, other) => one.since - other.since || (one.id < other.id ? -1 : 1));
  }
}
