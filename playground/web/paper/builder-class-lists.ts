// A class list for each class code. Changing the code never overwrites a list. Only editing the list does.

import { readClassList } from "../classes/class-list";
import { classLists, seats } from "./builder-memory";
import type { Student } from "./order";
import { copyNumbers, withSeated } from "./seats";

export class ClassLists {
  /** The list shown before the code was edited. It is copied to a new code that has no list. */
  #carried = "";
  /** The code that was given that copy. It may be half typed, such as the `7` of `7B`. */
  #unfinishedCode: string | undefined;
  /** The codes whose list was typed or copied during this visit. Any other list may have been printed before. */
  readonly #written = new Set<string>();
  readonly #nameKey: (name: string) => string;

  constructor(nameKey: (name: string) => string) {
    this.#nameKey = nameKey;
  }

  students(code: string, names: string[]): Student[] {
    const numbers = copyNumbers(names.map(this.#nameKey), seats.get(code) ?? []);
    return names.map((name, index) => ({ name, number: numbers[index] ?? 0 }));
  }

  /** Call this when sheets with these names go out, so that each name keeps its copy. */
  pin(code: string, names: string[]): void {
    if (names.length > 0) seats.set(code, withSeated(names.map(this.#nameKey), seats.get(code) ?? []));
  }

  /** The codes that have a list. */
  get codes(): string[] {
    return [...classLists.all().keys()].filter(Boolean).sort();
  }

  read(code: string): string {
    return classLists.get(code) ?? "";
  }

  open(code: string): string {
    const list = this.read(code);
    this.settle(list);
    return list;
  }

  edit(code: string, list: string): void {
    if (!this.#written.has(code)) this.pin(code, readClassList(this.read(code)));
    this.#written.add(code);
    store(code, list);
    this.settle(list);
  }

  /** The list to show for a code that is being typed. */
  followCode(code: string): string {
    if (this.#unfinishedCode) store(this.#unfinishedCode, "");
    const own = classLists.get(code);
    this.#unfinishedCode = own ? undefined : code;
    if (this.#unfinishedCode) {
      this.#written.add(code);
      store(code, this.#carried);
    }
    return own ?? this.#carried;
  }

  /** Forgets the copies of a class whose list was removed. Call this once the edit is finished, since it may be a paste. */
  dropSeatsIfEmpty(code: string): void {
    if (!this.read(code) && seats.get(code)) seats.set(code, undefined);
  }

  /** Call this when the code is fully typed. `list` is the one shown with it. */
  settle(list: string): void {
    this.#carried = list;
    this.#unfinishedCode = undefined;
  }
}

/** A blank list is removed. */
function store(code: string, list: string): void {
  classLists.set(code, list.trim() ? list : undefined);
}
