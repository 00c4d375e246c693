// Reads the builder's fields as a set-up, and writes a set-up to them.

import { ListField, type PastedList } from "../classes/list/field";
import { create, find, findAll, setText } from "../lib/dom";
import { part, parts } from "../lib/parts";
import { t } from "../lib/strings";
import { copyLabel } from "./heads";
import type { Order } from "./order";
import type { Audience, Item, Layout, Setup, Use } from "./setup";

const TEXTS = ["title", "school", "teacher", "copies", "seed"] as const;

export class Form {
  readonly element: HTMLFormElement;
  /** Practice or quiz. They are in the homework panel, which a site may lack. */
  readonly modes: HTMLInputElement[];
  readonly list: ListField;

  constructor(root: HTMLElement, onListEdit: (list: PastedList) => void, signal: AbortSignal) {
    this.element = find(root, "form");
    this.list = new ListField(part(root, "class-list"), onListEdit, signal);
    this.modes = findAll(root, 'hanoi-handout [type="radio"]');
  }

  get seed(): string {
    return this.#field("seed").value;
  }

  get className(): string {
    return this.#field("class").value;
  }

  /** The students who get a sheet with their name on it. */
  get names(): string[] {
    return this.#chosen("audience") === "each" ? this.list.names : [];
  }

  read(items: Item[]): Setup {
    return {
      use: this.#chosen("use") as Use,
      items,
      title: this.#field("title").value,
      school: this.#field("school").value,
      teacher: this.#field("teacher").value,
      audience: this.#chosen("audience") as Audience,
      copies: this.#field("copies").value,
      only: this.#only.value,
      seed: this.seed,
      className: this.className,
      layout: this.#chosen("layout") as Layout,
      isOriginal: this.#field("original").checked,
      isTest: this.#field("test").checked,
      isQuiz: this.modes.some((mode) => mode.checked && mode.value === "quiz"),
    };
  }

  write(setup: Setup): void {
    for (const name of TEXTS) this.#field(name).value = setup[name];
    this.#field("class").value = setup.className;
    for (const name of ["use", "audience", "layout"] as const) {
      const radios = findAll<HTMLInputElement>(this.element, `[name="${name}"]`);
      // A site with no homework page has no button for that use.
      const radio = radios.find(({ value }) => value === setup[name]) ?? radios[0];
      if (radio) radio.checked = true;
    }
    this.#only.length = 1;
    if (setup.only) this.#only.append(new Option("", setup.only, false, true));
    this.#field("original").checked = setup.isOriginal;
    this.#field("test").checked = setup.isTest;
    for (const mode of this.modes) mode.checked = mode.value === (setup.isQuiz ? "quiz" : "practice");
  }

  /** A teacher who types a code wants the numbers that it deals. */
  leaveOriginal(): void {
    this.#field("original").checked = false;
  }

  /** Shows the fields that the choices call for. A class list sets the number of copies. */
  arrange(): void {
    const count = this.names.length;
    for (const field of parts(this.element, "for-each")) field.hidden = this.#chosen("audience") !== "each";
    part(this.element, "for-test").hidden = !this.#field("test").checked;
    this.#field("copies").readOnly = count > 0;
    if (count > 0) this.#field("copies").value = String(count);
  }

  /** Lists the copies, so that one can be made alone. */
  offerCopies(order: Order): void {
    const { everyCopy, only } = order;
    const several = everyCopy.length > 1 ? everyCopy : [];
    const options = several.map((copy) => {
      const value = String(copy.number);
      return new Option(`${copyLabel(order, copy)} ${copy.name}`, value, false, value === only);
    });
    this.#only.length = 1;
    this.#only.append(...options);
    part(this.element, "for-several").hidden = options.length === 0;
  }

  /** Suggests these names in the field for the class. */
  offerClasses(names: string[]): void {
    const options = find(this.element, "datalist");
    const offered = findAll<HTMLOptionElement>(options, "option").map(({ value }) => value);
    // A browser closes its list of suggestions when they are replaced.
    if (offered.join() !== names.join()) options.replaceChildren(...names.map((value) => create("option", { value })));
  }

  showKept(names: string[]): void {
    const text = names.length > 0 ? t("builder.lists_kept", { codes: names.join(", ") }) : "";
    setText(part(this.element, "lists-kept"), text);
  }

  get #only(): HTMLSelectElement {
    return find(this.element, '[name="only"]');
  }

  #field(name: string): HTMLInputElement {
    return find<HTMLInputElement>(this.element, `[name="${name}"]`);
  }

  #chosen(name: string): string {
    return find<HTMLInputElement>(this.element, `[name="${name}"]:checked`).value;
  }
}
