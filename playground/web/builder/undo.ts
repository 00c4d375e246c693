// The changes that took something off the sheet. They are stored, so Undo works after a reload too.

import { isCount, isListOf, isObject, isText } from "../lib/checks";
import { store } from "./memory";
import { type Item, isOwn } from "./setup";

interface Replacement {
  before: Item[];
  after: Item[];
}

/** Of those that took only problems of the bank. One that took a question of the teacher's stays until it is undone. */
const MOST_KEPT = 20;

function isItem(value: unknown): value is Item {
  return isText(value) || (isObject(value) && isText(value.text) && isCount(value.lines));
}

function isReplacement(value: unknown): value is Replacement {
  return isObject(value) && isListOf(isListOf(isItem))([value.before, value.after]);
}

const keyOf = ({ before, after }: Replacement) => JSON.stringify([before, after]);
const replacements = store.collection(isReplacement, { field: "undo", keyOf });

function holds(items: Item[], item: Item): boolean {
  return items.some((other) => (isOwn(item) && isOwn(other) ? item.text.trim() === other.text.trim() : item === other));
}

function taken({ before, after }: Replacement): Item[] {
  return before.filter((item) => !holds(after, item) && !(isOwn(item) && !item.text.trim()));
}

/** The teacher's questions that only Undo still has. */
export function questionsSetAside(): string[] {
  return replacements.values().flatMap((replacement) =>
    taken(replacement)
      .filter(isOwn)
      .map(({ text }) => text),
  );
}

export function takesQuestion(before: Item[], after: Item[]): boolean {
  return taken({ before, after }).some(isOwn);
}

export function noteReplacement(before: Item[], after: Item[]): void {
  // A question is edited in place, and this must stay as it is now.
  const replacement = structuredClone({ before, after });
  if (taken(replacement).length === 0) return;
  replacements.set(keyOf(replacement), replacement);
  const spare = replacements.values().filter(({ before, after }) => !takesQuestion(before, after));
  if (spare.length > MOST_KEPT) replacements.delete(spare.slice(MOST_KEPT).map(keyOf));
}

export function canUndo(): boolean {
  return replacements.all().size > 0;
}

/** Takes back the last replacement. It is forgotten only once `save` has been given the result. */
export function undo(items: Item[], save: (items: Item[]) => void): void {
  const [last] = replacements.values();
  if (!last) return;
  save(undone(items, structuredClone(last)));
  replacements.delete([keyOf(last)]);
}

/** What was chosen, written or reworded since the replacement stays. */
function undone(items: Item[], { before, after }: Replacement): Item[] {
  const restored = before.flatMap((item) => {
    const present = items.find((other) => holds([other], item));
    return present ?? (holds(after, item) ? [] : item);
  });
  const added = items.filter((item) => !restored.includes(item) && (isOwn(item) || !holds(after, item)));
  return [...new Set([...restored, ...added])];
}
