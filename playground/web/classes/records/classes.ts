// Each class's name, list and the teacher's decisions about it. The builder and the results share these records.
//
// A class's key is its name as the engine compares class codes: `7B` for `7º b`.

import { isListOf, isObject, isText } from "../../lib/checks";
import { openStore } from "../../lib/storage/local";
import type { PastedList } from "../list/field";
import { readClassList } from "../list/read";
import { Ledger, LONG_AGO, timeAfter } from "./ledger";

/** A name on receipts, and the student whose name it is. `to` is empty if the name is left out of the class. */
export interface Join {
  from: string;
  to: string;
  /** Set if several students sign this name. The teacher then says whose each receipt is, and `to` is empty. */
  isShared?: boolean;
}

export type Rule = "missing-is-zero" | "solution-voids";
export type NameKey = (name: string) => string;

/** The key under which the builder keeps a list until its class has a name. */
export const UNNAMED = "";

const isFlag = (value: unknown) => typeof value === "boolean";
const isJoin = (value: unknown): value is Join => isObject(value) && isText(value.from) && isText(value.to);

export const store = openStore("classes", { empty: {}, advice: "classes.unsaved" });

/** These four have the class's key as their own. */
export const names = new Ledger(store, "names", isText);
/** As it was pasted. */
export const lists = new Ledger(store, "lists", isText);
/** The column of the list that has the names, if the teacher picked one. */
export const columns = new Ledger(store, "columns", isText);
/** The student of each printed copy, as the engine compares names. */
export const seats = new Ledger(store, "seats", isListOf(isText));

/** These two have keys from `keyIn`. */
export const rules = new Ledger(store, "rules", isFlag);
export const joins = new Ledger(store, "joins", isJoin);

/** The receipt that counts, by assignment and student. It is empty if none does. */
export const choices = new Ledger(store, "choices", isText);
/** The key of the class that an assignment now belongs to, since its receipts keep the name that the class had. */
export const homes = new Ledger(store, "homes", isText);

/** The key that a class has had since it was renamed, by its old key. */
export const successors = new Ledger(store, "successors", isText);

const OF_ONE_CLASS = [names, lists, columns, seats, rules, joins];

/** The name of each class that has a name or a list, by its key. */
export function namedClasses(): Map<string, string> {
  const listed = [...lists.all().keys()].filter((key) => key !== UNNAMED);
  return new Map([...listed.map((key): [string, string] => [key, key]), ...names.all()]);
}

export function listOf(classKey: string): PastedList {
  return { text: lists.get(classKey) ?? "", column: columns.get(classKey) };
}

export function studentsOf(classKey: string): string[] {
  const { text, column } = listOf(classKey);
  return readClassList(text, column).names;
}

/** A blank list is removed. */
export function saveList(classKey: string, { text, column }: PastedList): void {
  lists.set(classKey, text.trim() ? text : undefined);
  columns.set(classKey, column);
}

/** Adds the `others` that the class's list lacks to its end. It is rewritten only if they cannot be read there. */
export function addToList(classKey: string, others: string[], nameKey: NameKey): void {
  const own = studentsOf(classKey);
  const known = new Set(own.map(nameKey));
  const lacking = others.filter((name) => !known.has(nameKey(name)));
  if (lacking.length === 0) return;
  const { text, column } = listOf(classKey);
  const [longer, plain] = [[text.trimEnd(), ...lacking].join("\n").replace(/^\n/, ""), [...own, ...lacking].join("\n")];
  const isRead = readClassList(longer, column).names.join("\n") === plain;
  saveList(classKey, isRead ? { text: longer, column } : { text: plain, column: undefined });
}

/** Gives the class's records to the class `to`. Where that one has its own, it keeps them, and the lists are joined. */
export function moveClass(from: string, to: string, nameKey: NameKey): void {
  if (lists.get(to)) {
    addToList(to, studentsOf(from), nameKey);
    columns.set(from, undefined);
  }
  for (const ledger of OF_ONE_CLASS) ledger.copy(from, to);
  deleteClass(from);
}

/** Stores the name that a class's receipts give it. That is no decision, so it never undoes another device's renaming. */
export function keepName(classKey: string, name: string): void {
  if (!names.entries().has(classKey)) names.merge(new Map([[classKey, { at: LONG_AGO, value: name }]]));
  else if (!names.get(classKey)) names.set(classKey, name);
}

/** Notes that a class was renamed. Its old name is deleted even if only another device has stored it. */
export function retire(from: string, to: string): void {
  successors.set(from, to);
  names.merge(new Map([[from, { at: timeAfter(names.entries().get(from)), value: null }]]));
}

/** Gives a renamed class what another device decided about it under its old name. Call this after a merge. */
export function followRenames(): void {
  const existing = namedClasses();
  for (const [from, to] of successors.all()) {
    if (!existing.has(from)) for (const ledger of [rules, joins]) ledger.move(from, to);
  }
}

export function deleteClass(classKey: string): void {
  for (const ledger of OF_ONE_CLASS) ledger.deleteOf(classKey);
}

/** Removes the lists from this device alone. A class whose receipts have another name keeps its own. */
export function forgetLists(): void {
  const kept = new Set(homes.all().values());
  names.forget((key) => !kept.has(key));
  for (const ledger of [lists, columns, seats]) ledger.forget();
}
