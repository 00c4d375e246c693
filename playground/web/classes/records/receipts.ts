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

  /** The id of the receipt that a chat showed before this one, from the same student for the same assignment. */
  readonly follows: Ledger<string>;

  constructor(store: Store) {
    super(store, "receipts", isText);
    this.follows = new Ledger(store, "follows", isText);
  }

  /** In order of arrival, except that a receipt never comes before one that it follows. */
  kept(): Kept[] {
    const kept = this.#read(this.entries());
    const follows = this.follows.all();
    const arrivals = new Map(kept.map(({ id, since }) => [id, since]));
    for (const one of kept) {
      const earlier = new Set([one.id]);
      for (let id = follows.get(one.id); id && !earlier.has(id); id = follows.get(id)) {
        one.since = Math.max(one.since, (arrivals.get(id) ?? 0) + earlier.size);
        earlier.add(id);
      }
    }
    return kept.sort((one, other) => one.since - other.since);
  }

  /** One chat's order is the order of sending, whichever of its receipts was pasted first on whichever device. */
  noteOrder(chats: Found[][]): Promise<void> {
    return this.follows.setAll(chats.flatMap(successionsIn));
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

/** Each receipt's id, with the id of the one before it from the same student for the same assignment. */
function successionsIn(chat: Found[]): [string, string][] {
  const latest = new Map<string, string>();
  const pairs: [string, string][] = [];
  for (const [id, one] of new Map(chat.map((found) => [digest(found.text), found]))) {
    if (!("receipt" in one)) continue;
    const sender = JSON.stringify([one.receipt.name.toLowerCase(), one.receipt.assignment]);
    const before = latest.get(sender);
    if (before) pairs.push([id, before]);
    latest.set(sender, id);
  }
  return pairs;
}
