// Undo for a change that removed items from the sheet.

import { isCount, isListOf, isObject, isText } from "../lib/checks";
import { type Item, isOwn } from "./setup";

export interface Replacement {
  before: Item[];
  after: Item[];
}

function isItem(value: unknown): value is Item {
  if (!isObject(value)) return isText(value);
  const { text, lines, answer = "", choices = "", position = "" } = value;
  return isCount(lines) && [text, answer, choices, position].every(isText);
}

export function isReplacement(value: unknown): value is Replacement {
  return isObject(value) && isListOf(isListOf(isItem))([value.before, value.after]);
}

function isSame(one: Item, other: Item): boolean {
  return isOwn(one) && isOwn(other) ? one.text.trim() === other.text.trim() : one === other;
}

function holds(items: Item[], item: Item): boolean {
  return items.some((other) => isSame(item, other));
}

/** The items that the change removed, except blank questions. */
export function taken({ before, after }: Replacement): Item[] {
  return before.filter((item) => !holds(after, item) && !isSame(item, { text: "", lines: 0 }));
}

/** Undoes the replacement on `items`, and keeps whatever was chosen, written or reworded since. */
export function undone(items: Item[], { before, after }: Replacement): Item[] {
  const restored = before.flatMap(
    (item) => items.find((other) => isSame(item, other)) ?? (holds(after, item) ? [] : item),
  );
  const added = items.filter((item) => isOwn(item) || !holds(after, item));
  return [...new Set([...restored, ...added])];
}
