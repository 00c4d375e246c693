// The records of one kind in a store, by key, with their unsaved changes.

import { type Check, isObject } from "../checks";

export interface CollectionOptions<Value> {
  /** The field of the store's value that holds the records. Without one, the value itself does. */
  field?: string;
  /** If set, the records are stored as a list, newest first. Otherwise they are stored as an object's fields. */
  keyOf?: (record: Value) => string;
  /** Whether this record justifies asking for persistent storage. Firefox prompts the reader, so ask sparingly. */
  isWorthKeeping?: (record: Value) => boolean;
}

interface Owner {
  read(): unknown;
  save(): Promise<void>;
  persist(): void;
}

interface Change<Value> {
  /** Absent if the record is deleted. */
  record: Value | undefined;
  /** Whether it stays where it is in a list. */
  keepsPlace: boolean;
}

export class Collection<Value> {
  readonly #isValid: Check<Value>;
  readonly #options: CollectionOptions<Value>;
  readonly #owner: Owner;
  /** Unsaved changes, oldest first. */
  readonly #changes = new Map<string, Change<Value>>();

  constructor(isValid: Check<Value>, options: CollectionOptions<Value>, owner: Owner) {
    this.#isValid = isValid;
    this.#options = options;
    this.#owner = owner;
  }

  /** Reads the store each time, since another tab may have written to it. */
  all(): Map<string, Value> {
    const { keyOf } = this.#options;
    const records = this.#changed(this.#recordsIn(this.#owner.read()));
    const valid = Object.entries(records).filter((entry): entry is [string, Value] => this.#isValid(entry[1]));
    return new Map(keyOf ? valid.map(([, record]) => [keyOf(record), record]) : valid);
  }

  values(): Value[] {
    return [...this.all().values()];
  }

  get(key: string): Value | undefined {
    return this.all().get(key);
  }

  /** `undefined` deletes the record. In a list, it becomes the newest. */
  set(key: string, record: Value | undefined): Promise<void> {
    return this.setAll([[key, record]]);
  }

  /** Sets many records in one write. Resolves once the write has succeeded or failed. */
  setAll(entries: [key: string, record: Value | undefined][]): Promise<void> {
    for (const [key, record] of entries) {
      this.#changes.delete(key);
      this.#changes.set(key, { record, keepsPlace: false });
    }
    const { isWorthKeeping } = this.#options;
    if (entries.some(([, record]) => record !== undefined && isWorthKeeping?.(record))) this.#owner.persist();
    return this.#owner.save();
  }

  delete(keys: readonly string[]): Promise<void> {
    return this.setAll(keys.map((key) => [key, undefined]));
  }

  /** Changes a record of a list, and does not make it newer. */
  amend(key: string, record: Value): Promise<void> {
    this.#changes.set(key, { record, keepsPlace: this.#changes.get(key)?.keepsPlace ?? true });
    return this.#owner.save();
  }

  // Only `Store` uses the members below.

  get hasChanges(): boolean {
    return this.#changes.size > 0;
  }

  /** The store's value with the unsaved changes applied. */
  applyTo(value: unknown): unknown {
    if (!this.hasChanges) return value;
    const { field } = this.#options;
    const records = this.#changed(this.#recordsIn(value));
    return field ? { ...(isObject(value) && value), [field]: records } : records;
  }

  /** Returns a function to call once the current changes are written. Changes made meanwhile stay unsaved. */
  beginSaving(): () => void {
    const saving = [...this.#changes];
    return () => {
      for (const [key, change] of saving) if (this.#changes.get(key) === change) this.#changes.delete(key);
    };
  }

  discard(): void {
    this.#changes.clear();
  }

  #recordsIn(value: unknown): unknown {
    const { field } = this.#options;
    return field ? isObject(value) && value[field] : value;
  }

  #changed(records: unknown): object {
    const { keyOf } = this.#options;
    if (keyOf) return this.#changedList(Array.isArray(records) ? records : [], keyOf);
    const table = new Map(Object.entries(isObject(records) ? records : {}));
    for (const [key, { record }] of this.#changes) {
      if (record === undefined) table.delete(key);
      else table.set(key, record);
    }
    return Object.fromEntries(table);
  }

  #changedList(list: unknown[], keyOf: (record: Value) => string): unknown[] {
    const newest = [...this.#changes.values()].filter(({ record, keepsPlace }) => record !== undefined && !keepsPlace);
    const others = list.flatMap((stored) => {
      const change = this.#isValid(stored) ? this.#changes.get(keyOf(stored)) : undefined;
      if (!change) return [stored];
      return change.keepsPlace ? [change.record] : [];
    });
    return [...newest.map(({ record }) => record).reverse(), ...others];
  }
}
