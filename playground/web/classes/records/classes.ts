// Each class's name, list and the teacher's decisions about it. The builder and the results share these records.
//
// A class's key is its name as the engine compares class codes: `7B` for `7º b`.

import { isListOf, isObject, isText } from "../../lib/checks";
import { openStore } from "../../lib/storage/local";
import type { PastedList } from "../list/field";
import { readClassList } from "../list/read";
import { Ledger } from "./ledger";

/** A name on receipts, and the student whose name it is. `to` is empty if the name is left out of the class. */
export interface Join {
  from: string;
  to: string;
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

/** The class's list with the `others` that it lacks at its end. It stays as it was pasted if it lacks none. */
export function addToList(classKey: string, others: string[], nameKey: NameKey): void {
  const own = studentsOf(classKey);
  const known = new Set(own.map(nameKey));
  const lacking = others.filter((name) => !known.has(nameKey(name)));
  if (lacking.length > 0) saveList(classKey, { text: [...own, ...lacking].join("\n"), column: undefined });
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

export function deleteClass(classKey: string): void {
  for (const ledger of OF_ONE_CLASS) ledger.deleteOf(classKey);
}

/** Removes the lists from this device alone. */
export function forgetLists(): void {
  for (const ledger of [names, lists, columns, seats]) ledger.forget();
}
