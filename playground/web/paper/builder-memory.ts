// What the builder keeps on this device: class lists, and the set-ups that were edited, each with its own Undo.

import { isListOf, isObject, isText } from "../lib/checks";
import { randomId } from "../lib/numbers";
import { openStore } from "../lib/storage/local";
import { isReplacement, type Replacement, taken, undone } from "./builder-undo";
import { type Item, isOwn, readSetup } from "./setup";

export interface Saved {
  id: string;
  /** The set-up, as its fragment. */
  link: string;
  /** The latest first. */
  undo: Replacement[];
}

/** Of the set-ups, and of the steps of one Undo, that hold no question of the teacher's. The others all stay. */
const MOST_SPARE = 20;

function isSaved(value: unknown): value is Saved {
  return isObject(value) && isText(value.id) && isText(value.link) && isListOf(isReplacement)(value.undo);
}

export const store = openStore("builder", { empty: { link: "", classLists: {} }, advice: "builder.unsaved" });

/** Each list as it was typed, by its class code. */
export const classLists = store.collection(isText, { field: "classLists", isWorthKeeping: () => true });
const setups = store.collection(isSaved, { field: "setups", keyOf: ({ id }) => id, isWorthKeeping: hasQuestions });
/** The value's own field `link`. */
const fields = store.collection(isText);

/** The set-up that was edited last. Empty if there is none. */
export function lastLink(): string {
  return fields.get("link") ?? "";
}

/** The teacher's own questions, with those that only Undo still has. */
export function questionsOf({ link, undo }: Saved): string[] {
  const items = [...readSetup(new URLSearchParams(link)).items, ...undo.flatMap(taken)];
  return items.filter(isOwn).map(({ text }) => text.trim());
}

function hasQuestions(saved: Saved): boolean {
  return questionsOf(saved).length > 0;
}

/** The latest first. Version 0.2 kept only `link`, which then counts as one. */
export function allSaved(): Saved[] {
  const [saved, link] = [setups.values(), lastLink()];
  return !link || saved.some((other) => other.link === link) ? saved : [{ id: randomId(), link, undo: [] }, ...saved];
}

/** The set-up on the page. Nothing is stored until it is edited. */
export class OpenSetup {
  #saved: Saved;
  /** Whether it came from storage, or has gone there. */
  isStored: boolean;

  constructor(link: string) {
    const saved = allSaved().find((other) => other.link === link);
    this.#saved = saved ?? { id: randomId(), link, undo: [] };
    this.isStored = saved !== undefined;
  }

  get canUndo(): boolean {
    return this.#saved.undo.length > 0;
  }

  /** The others that hold a question of the teacher's. */
  get earlier(): Saved[] {
    return allSaved().filter((other) => other.link !== this.#saved.link && hasQuestions(other));
  }

  /** It is stored with the next `save`. */
  noteReplacement(before: Item[], after: Item[]): void {
    // A question is edited in place, and this must stay as it is now.
    const steps = [structuredClone({ before, after }), ...this.#saved.undo].filter((step) => taken(step).length > 0);
    const undo = steps.filter((step, index) => index < MOST_SPARE || taken(step).some(isOwn));
    this.#saved = { ...this.#saved, undo };
  }

  undo(items: Item[]): Item[] {
    const [last, ...undo] = this.#saved.undo;
    this.#saved = { ...this.#saved, undo };
    return last ? undone(items, structuredClone(last)) : items;
  }

  save(link: string): void {
    const [stored, all] = [setups.all(), allSaved()];
    // If another tab has edited it too, both versions are kept.
    const isOutdated = (stored.get(this.#saved.id) ?? this.#saved).link !== this.#saved.link;
    const unlisted = all.filter((other) => !stored.has(other.id) && other.link !== this.#saved.link);
    const spare = all.filter((other) => !hasQuestions(other)).slice(MOST_SPARE);
    this.#saved = { ...this.#saved, id: isOutdated ? randomId() : this.#saved.id, link };
    this.isStored = true;
    setups.setAll([
      ...spare.map(({ id }): [string, undefined] => [id, undefined]),
      ...[...unlisted, this.#saved].map((saved): [string, Saved] => [saved.id, saved]),
    ]);
    fields.set("link", link);
  }
}
