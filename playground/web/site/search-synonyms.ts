// Words that readers type for what the site calls something else. The groups are in the string `search.synonyms`.

export class Synonyms {
  readonly #groups: string[][];

  /** `text` has spaces between the words of a group, and semicolons between groups. */
  constructor(text: string) {
    this.#groups = text.split(";").map((group) => group.trim().split(/\s+/));
  }

  /** The other words of each group that has `word`, or its singular. */
  of(word: string): string[] {
    const forms = [word, word.replace(/s$/, ""), word.replace(/es$/, "")];
    const groups = this.#groups.filter((group) => forms.some((form) => group.includes(form)));
    return groups.flat().filter((other) => other !== word);
  }
}
