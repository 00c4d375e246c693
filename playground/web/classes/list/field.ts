// The field for a class list, in the builder and in the results. It shows the names that were read from it.

import { create, find, setText } from "../../lib/dom";
import { part } from "../../lib/parts";
import { t } from "../../lib/strings";
import { LONGEST_LIST, type Reading, readClassList } from "./read";

export interface PastedList {
  text: string;
  /** The reading that the teacher picked, if any. */
  column: string | undefined;
}

const NAMES_IN_CHOICE = 2;

export class ListField {
  readonly #root: HTMLElement;
  readonly #box: HTMLTextAreaElement;
  #column: string | undefined;
  #names: string[] = [];

  /** `onEdit` is not called for a text past the limit, so the stored list stays as it was. */
  constructor(root: HTMLElement, onEdit: (list: PastedList) => void, signal: AbortSignal) {
    this.#root = root;
    this.#box = find(root, "textarea");
    const picker = part<HTMLSelectElement>(root, "list-column");
    const edited = ({ target }: Event) => {
      if (target === picker) this.#column = picker.value;
      else if (this.#column && !this.#isSameList) this.#column = undefined;
      this.#draw();
      if (this.#box.value.length <= LONGEST_LIST) onEdit({ text: this.#box.value, column: this.#column });
    };
    root.addEventListener("input", edited, { signal });
  }

  get names(): string[] {
    return this.#names;
  }

  /** Leaves the box alone if it has this text, since the teacher may be typing in it. */
  show({ text, column }: PastedList): void {
    if (this.#box.value.trim() !== text.trim()) this.#box.value = text;
    this.#column = column;
    this.#draw();
  }

  /** The column that was picked for one list means nothing in another. */
  get #isSameList(): boolean {
    const before = new Set(this.#names);
    return readClassList(this.#box.value, this.#column).names.some((name) => before.has(name));
  }

  #draw(): void {
    const text = this.#box.value;
    const { names, column, choices } = readClassList(text, this.#column);
    if (choices.length === 0) this.#column = undefined;
    this.#names = names;
    const options = choices.map((choice) => new Option(labelOf(choice), choice.id, false, choice.id === column));
    part(this.#root, "list-column").replaceChildren(...options);
    part(this.#root, "list-doubt").hidden = choices.length === 0;
    part(this.#root, "names-read").replaceChildren(...names.map((name) => create("li", {}, name)));
    part(this.#root, "names-read").hidden = names.length === 0;
    setText(part(this.#root, "name-count"), countOf(text, names));
  }
}

function countOf(text: string, names: string[]): string {
  if (text.length > LONGEST_LIST) return t("classes.list.too_long", { most: LONGEST_LIST });
  if (names.length > 0) return t("builder.names_read", { count: names.length });
  return text.trim() ? t("classes.list.no_names") : "";
}

function labelOf({ title, names }: Reading): string {
  const sample = `${names.slice(0, NAMES_IN_CHOICE).join("; ")}…`;
  return /\p{L}/u.test(title) ? `${title}: ${sample}` : sample;
}
