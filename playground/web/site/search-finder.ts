// Searches the site's text, ignoring accents, and extracts a passage around the match.

import MiniSearch, { type Query } from "minisearch";
import { Synonyms } from "./search-synonyms";

/** Written by src/render/search.rs. A page's own entry comes first, with no anchor. */
export type Entry = [page: string, anchor: string, heading: string, text: string];

export interface Hit {
  entry: Entry;
  /** The indexed words that matched, as `fold` returns them. */
  words: string[];
}

const PASSAGE_LENGTH = 180;
/** `C++` and `C#` are words here, and so is a number in groups of three, such as `32,767`. */
export const WORD = /\d{1,3}(?:[.,]\d{3})+(?!\d)|[\p{L}\p{M}\p{N}]+(?:\+\+|#)?/gu;
/** How much a synonym counts, against the word that was typed. */
const SYNONYM_WEIGHT = 0.3;

/** Removes accents, capitals and digit group separators. */
export function fold(word: string): string {
  return word
    .normalize("NFD")
    .replace(/[\p{M}.,]/gu, "")
    .toLowerCase();
}

export class Finder {
  readonly #index = new MiniSearch({
    fields: ["title", "heading", "text"],
    tokenize: (text) => text.match(WORD) ?? [],
    processTerm: fold,
  });
  readonly #entries: Entry[];
  readonly #synonyms: Synonyms;

  constructor(entries: Entry[], synonyms: string) {
    this.#synonyms = new Synonyms(fold(synonyms));
    this.#entries = entries;
    this.#index.addAll(
      entries.map(([, anchor, heading, text], id) => ({ id, text, [anchor ? "heading" : "title"]: heading })),
    );
  }

  /** The best section of each page, best page first. Fuzzy matching is used only if nothing matches exactly. */
  find(query: string): Hit[] {
    const queries = (query.match(WORD) ?? []).map((word) => this.#withSynonyms(fold(word)));
    const search = (fuzzy: number) =>
      this.#index.search(
        { combineWith: "AND", queries },
        {
          boost: { title: 6, heading: 2 },
          // With its ending cut, "recursion" finds "recursive" too.
          processTerm: (word) => fold(word).replace(/^(\p{L}{5,})\p{L}{2}$/u, "$1"),
          prefix: (word) => word.length > 2,
          // No fuzzy matching for numbers, since a near match is a different number.
          fuzzy: (word) => (/^\D{4}/.test(word) ? fuzzy : 0),
        },
      );
    const exact = search(0);
    const hits = new Map<string, Hit>();
    for (const { id, terms } of exact.length ? exact : search(0.25)) {
      const entry = this.#entries[id];
      if (entry && !hits.has(entry[0])) hits.set(entry[0], { entry, words: terms });
    }
    return [...hits.values()];
  }

  #withSynonyms(word: string): Query {
    const synonyms = { queries: this.#synonyms.of(word), combineWith: "OR" as const, boostTerm: () => SYNONYM_WEIGHT };
    return { combineWith: "OR", queries: [word, synonyms] };
  }
}

/** Whole words of `text` around the first one that matched. */
export function passage(text: string, words: string[]): string {
  const first = [...text.matchAll(WORD)].find((match) => words.includes(fold(match[0])))?.index ?? 0;
  const start = first < PASSAGE_LENGTH / 2 ? 0 : text.lastIndexOf(" ", first - PASSAGE_LENGTH / 3) + 1;
  const end = text.indexOf(" ", start + PASSAGE_LENGTH);
  return (start ? "… " : "") + (end < 0 ? text.slice(start) : `${text.slice(start, end)} …`);
}
