// What the lab stores: the learner's code, the code that it replaced, the tasks passed, and the last task and language.

import { isListOf, isText } from "../lib/checks";
import { openStore } from "../lib/storage/local";
import type { Store } from "../lib/storage/store";

export const store = openStore("lab", { empty: { drafts: {}, passed: [] }, advice: "lab.unsaved" });
const onDevice = textsIn(store);
/** Each as `PAGE/TASK`. */
const passed = store.collection(isText, { field: "passed", keyOf: (key) => key });
/** The store's top-level fields `task` and `language`. */
const place = store.collection(isText);

export function textsIn(store: Store) {
  return {
    /** By `PAGE/TASK/LANGUAGE`. */
    drafts: store.collection(isText, { field: "drafts", isWorthKeeping: () => true }),
    /** Replaced drafts, under the same keys. The first in each list is the next to restore. */
    replaced: store.collection(isListOf(isText), { field: "replaced" }),
  };
}

function keyOf(...parts: string[]): string {
  return [document.documentElement.dataset.page, ...parts].join("/");
}

/** The learner's own text for one task in one language. */
export class Draft {
  readonly #key: string;

  constructor(
    task: string,
    language: string,
    readonly starter: string,
    readonly texts = onDevice,
  ) {
    this.#key = keyOf(task, language);
  }

  get text(): string {
    return this.texts.drafts.get(this.#key) ?? this.starter;
  }

  get canBringBack(): boolean {
    return this.#earlier.length > 0;
  }

  save(text: string): void {
    this.texts.drafts.set(this.#key, text);
  }

  /** Saves `text`, and keeps the current text for `bringBack`. */
  replace(text: string): void {
    this.setAside(this.text);
    this.save(text);
  }

  /** Makes `text` the next one that `bringBack` restores. */
  setAside(text: string): void {
    this.#keep([text, ...this.#earlier]);
  }

  /** Restores the next replaced text. The current one joins the end of the queue, so repeating cycles through all. */
  bringBack(): void {
    const earlier = this.#earlier;
    if (earlier[0] === undefined) return;
    this.#keep([...earlier, this.text]);
    this.save(earlier[0]);
    this.#keep(this.#earlier);
  }

  get #earlier(): string[] {
    const { text } = this;
    return (this.texts.replaced.get(this.#key) ?? []).filter((other) => other !== text);
  }

  #keep(texts: string[]): void {
    const written = [...new Set(texts)].filter((text) => text.trim() && text !== this.starter);
    this.texts.replaced.set(this.#key, written.length > 0 ? written : undefined);
  }
}

/** Counts the distinct programs of every lab page, including replaced ones. */
export function countPrograms(): number {
  return new Set([...onDevice.drafts.values(), ...onDevice.replaced.values().flat()]).size;
}

export function hasPassed(task: string): boolean {
  return passed.all().has(keyOf(task));
}

export function countPassed(): number {
  return passed.all().size;
}

export function markPassed(task: string): void {
  passed.set(keyOf(task), keyOf(task));
}

export function lastPlace(): { task?: string; language?: string } {
  return { task: place.get("task"), language: place.get("language") };
}

export function savePlace(task: string | undefined, language: string): void {
  place.setAll(Object.entries({ task, language }));
}
