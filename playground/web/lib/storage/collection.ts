// The records of one kind in a store, by key, with the changes to them that are not written yet.

import { type Check, isObject } from "../checks";

export interface CollectionOptions<Value> {
  /** The field of the store's value that holds the records. Without one, the value itself does. */
  field?: string;
  /** With this, they are stored as a list, newest first. Without it, they are an object's fields. */
  keyOf?: (record: Value) => string;
  /** Whether to ask the browser to keep the site's storage. Firefox asks the reader, so a trifle must not. */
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
  /** The latest last. */
  readonly #changes = new Map<string, Change<Value>>();

  constructor(isValid: Check<Value>, options: CollectionOptions<Value>, owner: Owner) {
    this.#isValid = isValid;
    this.#options = options;
    this.#owner = owner;
  }

  /** Read afresh each time, since another tab may have written. */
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

  /** The same for many records, in one write. It resolves once that has succeeded or failed. */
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

  // The rest is for the store.

  get hasChanges(): boolean {
    return this.#changes.size > 0;
  }

  /** The store's value with the changes made. */
  applyTo(value: unknown): unknown {
    if (!this.hasChanges) return value;
    const { field } = this.#options;
    const records = this.#changed(this.#recordsIn(value));
    return field ? { ...(isObject(value) && value), [field]: records } : records;
  }

  /** Gives the function to call once the present changes are written. Any that are made meanwhile still wait. */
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
