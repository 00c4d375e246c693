// What the builder stores on this device: the edited set-ups, each with its own Undo history.

import { checksum } from "../classes/checksum";
import { changesFrom, isEntryOf, LONG_AGO, type Mergeable, timeAfter } from "../classes/records/ledger";
import { isCount, isListOf, isObject, isText } from "../lib/checks";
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
  /** When it was last edited. */
  at?: number;
}

type Contents = Pick<Saved, "link" | "undo">;

/** The limit on set-ups, and on one set-up's Undo steps. Those with a teacher's own question are never dropped. */
const MOST_SPARE = 20;

function isContents(value: unknown): value is Contents & Record<string, unknown> {
  return isObject(value) && isText(value.link) && isListOf(isReplacement)(value.undo);
}

function isSaved(value: unknown): value is Saved {
  return isContents(value) && isText(value.id) && isCount(value.at ?? 0);
}

export const store = openStore("builder", { empty: { link: "" }, advice: "builder.unsaved" });

const setups = store.collection(isSaved, { field: "setups", keyOf: ({ id }) => id, isWorthKeeping: hasQuestions });
/** The store's top-level field `link`. */
const fields = store.collection(isText);

/** The set-up that was edited last. Empty if there is none. */
export function lastLink(): string {
  return fields.get("link") ?? "";
}

/** The teacher's own questions, including those that are only in the Undo history. */
export function questionsOf({ link, undo }: Saved): string[] {
  const items = [...readSetup(new URLSearchParams(link)).items, ...undo.flatMap(taken)];
  return items.filter(isOwn).map(({ text }) => text.trim());
}

function hasQuestions(saved: Saved): boolean {
  return questionsOf(saved).length > 0;
}

/** The latest first. Version 0.2 stored only `link`, so that is included as a set-up too. */
export function allSaved(): Saved[] {
  const [saved, link] = [setups.values(), lastLink()];
  return !link || saved.some((other) => other.link === link)
    ? saved
    : [{ id: checksum(link), link, undo: [] }, ...saved];
}

/** The set-ups, as the teacher's file holds them. After a merge, the builder opens the one that was edited last. */
export const savedSetups: Mergeable<Contents> = {
  isEntry: isEntryOf<Contents>(isContents),
  entries: () => new Map(allSaved().map(({ id, link, undo, at = LONG_AGO }) => [id, { at, value: { link, undo } }])),
  async merge(incoming) {
    const known = this.entries();
    const merged = [...new Map([...known, ...changesFrom(known, incoming)])];
    const oldestFirst = merged
      .flatMap(([id, { at, value }]): Saved[] => (value ? [{ id, link: value.link, undo: value.undo, at }] : []))
      .sort((one, other) => (one.at ?? 0) - (other.at ?? 0));
    const last = oldestFirst.at(-1);
    if (!last) return;
    await setups.setAll(oldestFirst.map((saved) => [saved.id, saved]));
    await fields.set("link", last.link);
  },
};

/** The set-up on the page. Nothing is stored until it is edited. */
export class OpenSetup {
  #saved: Saved;
  /** Whether it was loaded from storage, or has been saved since. */
  isStored: boolean;

  constructor(link: string) {
    const saved = allSaved().find((other) => other.link === link);
    this.#saved = saved ?? { id: randomId(), link, undo: [] };
    this.isStored = saved !== undefined;
  }

  get canUndo(): boolean {
    return this.#saved.undo.length > 0;
  }

  /** The other saved set-ups that have a teacher's own question. */
  get earlier(): Saved[] {
    const others = allSaved().filter((other) => other.link !== this.#saved.link && hasQuestions(other));
    // Two devices may each have saved the same one.
    return [...new Map(others.map((other) => [other.link, other])).values()];
  }

  /** Adds an Undo step, which the next `save` stores. */
  noteReplacement(before: Item[], after: Item[]): void {
    // Clone the items, because questions are edited in place.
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
    this.#saved = { ...this.#saved, id: isOutdated ? randomId() : this.#saved.id, link, at: timeAfter(this.#saved) };
    this.isStored = true;
    setups.setAll([
      ...spare.map(({ id }): [string, undefined] => [id, undefined]),
      ...[...unlisted, this.#saved].map((saved): [string, Saved] => [saved.id, saved]),
    ]);
    fields.set("link", link);
  }
}
