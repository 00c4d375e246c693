// The list of the class that the builder names, and the copy that each of its students gets.
//
// A list may be pasted before its class has a name. It stays while the name is typed, and is then given to that class.

import type { PastedList } from "../classes/list/field";
import { listOf, lists, moveClass, names, saveList, seats, studentsOf, UNNAMED } from "../classes/records/classes";
import type { Problems } from "../lib/problems";
import type { Student } from "./order";
import { copyNumbers, withSeated } from "./seats";

type Keys = Pick<Problems, "classCode" | "nameKey">;

export class ClassLists {
  /** The classes whose list was typed during this visit. Any other list may have been printed before. */
  readonly #written = new Set<string>();
  readonly #keys: Keys;
  /** Whether the class had no name when the name's field was last left. */
  #wasUnnamed = false;

  constructor(keys: Keys) {
    this.#keys = keys;
  }

  /** Call this when a set-up is opened. */
  open(className: string): void {
    this.#wasUnnamed = this.#keys.classCode(className) === UNNAMED;
  }

  read(className: string): PastedList {
    return listOf(this.#holder(className));
  }

  students(className: string, students: string[]): Student[] {
    const numbers = copyNumbers(students.map(this.#keys.nameKey), seats.get(this.#holder(className)) ?? []);
    return students.map((name, index) => ({ name, number: numbers[index] ?? 0 }));
  }

  /** Call this when sheets with these names go out, so that each name keeps its copy. */
  pin(className: string, students: string[]): void {
    const key = this.#holder(className);
    if (students.length > 0) seats.set(key, withSeated(students.map(this.#keys.nameKey), seats.get(key) ?? []));
  }

  edit(className: string, list: PastedList): void {
    this.#adopt(className);
    const key = this.#keys.classCode(className);
    if (!this.#written.has(key)) this.pin(className, studentsOf(key));
    this.#written.add(key);
    this.open(className);
    saveList(key, list);
    if (key && !names.get(key)) names.set(key, className.trim());
  }

  /** Call this once an edit of the name or the list is finished. Until then the name may be the `7` of `7B`. */
  settle(className: string): void {
    this.#adopt(className);
    const key = this.#keys.classCode(className);
    this.open(className);
    if (!lists.get(key)) seats.set(key, undefined);
  }

  #adopt(className: string): void {
    const key = this.#keys.classCode(className);
    if (this.#holder(className) === key) return;
    moveClass(UNNAMED, key, this.#keys.nameKey);
    names.set(key, className.trim());
    if (this.#written.delete(UNNAMED)) this.#written.add(key);
  }

  /** The key that this class's list is stored under. */
  #holder(className: string): string {
    const key = this.#keys.classCode(className);
    const isNaming = this.#wasUnnamed && !lists.get(key) && lists.get(UNNAMED);
    return isNaming ? UNNAMED : key;
  }
}
