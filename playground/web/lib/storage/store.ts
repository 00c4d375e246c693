// One versioned value, such as `hanoi.lab`, made of collections of records. It uses no browser API.
//
// A change stays in memory until it is written, and is always applied to what is stored at that moment. So a failed
// write loses nothing while the page is open, and no write undoes another tab's changes to other records.

import { type Check, isCount, isObject } from "../checks";
import { Collection, type CollectionOptions } from "./collection";

/** Why changes cannot be saved. */
export type Fault = "full" | "blocked" | "newer";

/** A store's backend. It holds `{version, value}`, unless the data is absent or damaged. */
export interface Medium {
  /** Throws if the medium cannot be reached. */
  read(): unknown;
  /** Replaces the data atomically, or removes it if `change` returns `undefined`. `done` gets any error thrown. */
  update(change: (stored: unknown) => unknown, done: (error?: unknown) => void): void;
  /** Calls `listener` when another tab may have changed it. */
  watch(listener: (isErased: boolean) => void): void;
  /** Asks the browser not to evict the data to make room. */
  persist(): void;
}

export interface Format {
  /** The value of a store that holds nothing. */
  empty: object;
  /** The first turns a value of version 1 into one of version 2, and so on. The current version follows the last. */
  migrations?: ((value: unknown) => unknown)[];
}

class NewerVersion extends Error {}

export class Store {
  readonly #format: Format;
  readonly #medium: Medium;
  readonly #report: (fault: Fault | undefined) => void;
  readonly #collections: Pick<Collection<never>, "applyTo" | "beginSaving" | "discard" | "hasChanges">[] = [];
  readonly #followers = new Set<(isErased: boolean) => void>();
  #writeFault: Fault | undefined;

  /** `report` is called after each read and write, with the reason why changes cannot be saved, if there is one. */
  constructor(format: Format, medium: Medium, report: (fault: Fault | undefined) => void) {
    this.#format = format;
    this.#medium = medium;
    this.#report = report;
    medium.watch((isErased) => {
      if (isErased) this.#discard();
      else this.retry();
      for (const follower of this.#followers) follower(isErased);
    });
  }

  /** Whether every change has been written. */
  get isSaved(): boolean {
    return !this.#collections.some((collection) => collection.hasChanges);
  }

  /** The records that pass `isValid`. The others are skipped, and stay in storage as they are. */
  collection<Value>(isValid: Check<Value>, options: CollectionOptions<Value> = {}): Collection<Value> {
    const owner = { read: () => this.read(), save: () => this.#save(), persist: () => this.#medium.persist() };
    const collection = new Collection(isValid, options, owner);
    this.#collections.push(collection);
    return collection;
  }

  /** The stored value, migrated to the current version. It is not validated, and excludes unsaved changes. */
  read(): unknown {
    let value: unknown = this.#format.empty;
    let fault = this.#writeFault;
    try {
      value = this.#open(this.#medium.read());
    } catch (error) {
      fault = faultOf(error);
    }
    this.#report(fault);
    return value;
  }

  /** Tries again to write any unsaved changes. */
  retry(): void {
    if (!this.isSaved) this.#save();
  }

  /** Removes everything, in the other tabs too. What a newer version stored is left alone. */
  erase(): Promise<void> {
    this.#discard();
    return this.#write((stored) => void this.#open(stored));
  }

  /** Calls `listener` when another tab may have changed the store. */
  follow(listener: (isErased: boolean) => void, signal: AbortSignal): void {
    this.#followers.add(listener);
    signal.addEventListener("abort", () => this.#followers.delete(listener));
  }

  get #version(): number {
    return (this.#format.migrations?.length ?? 0) + 1;
  }

  #open(stored: unknown): unknown {
    const { empty, migrations = [] } = this.#format;
    if (!isObject(stored) || !isCount(stored.version) || stored.version === 0) return empty;
    if (stored.version > this.#version) throw new NewerVersion();
    return migrations.slice(stored.version - 1).reduce((value, migrate) => migrate(value), stored.value) ?? empty;
  }

  #save(): Promise<void> {
    let confirmations: (() => void)[] = [];
    const change = (stored: unknown) => {
      confirmations = this.#collections.map((collection) => collection.beginSaving());
      const value = this.#collections.reduce((value, collection) => collection.applyTo(value), this.#open(stored));
      return { version: this.#version, value };
    };
    return this.#write(change, () => {
      for (const confirm of confirmations) confirm();
    });
  }

  /** With a synchronous medium, the write is complete by the time this returns. */
  #write(change: (stored: unknown) => unknown, onWritten?: () => void): Promise<void> {
    return new Promise((resolve) => {
      this.#medium.update(change, (error) => {
        if (!error) onWritten?.();
        this.#writeFault = error ? faultOf(error) : undefined;
        this.#report(this.#writeFault);
        resolve();
      });
    });
  }

  #discard(): void {
    for (const collection of this.#collections) collection.discard();
    this.#writeFault = undefined;
  }
}

function faultOf(error: unknown): Fault {
  if (error instanceof NewerVersion) return "newer";
  return (error as Error).name === "QuotaExceededError" ? "full" : "blocked";
}

/** A medium that lasts as long as the page. */
export function inMemory(): Medium {
  let stored: unknown;
  return {
    read: () => stored,
    update(change, done) {
      stored = change(stored);
      done();
    },
    watch() {},
    persist() {},
  };
}
