// A class list for each class code. Changing the code never overwrites a list. Only editing the list does.

import { classLists } from "./builder-memory";

export class ClassLists {
  /** The list shown before the code was edited. It is copied to a new code that has no list. */
  #carried = "";
  /** The code that was given that copy. It may be half typed, such as the `7` of `7B`. */
  #unfinishedCode: string | undefined;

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
    store(code, list);
    this.settle(list);
  }

  /** The list to show for a code that is being typed. */
  followCode(code: string): string {
    if (this.#unfinishedCode) store(this.#unfinishedCode, "");
    const own = classLists.get(code);
    this.#unfinishedCode = own ? undefined : code;
    if (this.#unfinishedCode) store(code, this.#carried);
    return own ?? this.#carried;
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
