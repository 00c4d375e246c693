// The list of what is on the sheet: its order, and the questions that the teacher types.

import { create, find, findAll, setText } from "../lib/dom";
import { onPress, part, parts } from "../lib/parts";
import type { Problems } from "../lib/problems";
import { type Key, t } from "../lib/strings";
import type { OpenSetup } from "./builder-memory";
import { ownEditor } from "./own-editor";
import { type Item, isOwn, newQuestion } from "./setup";

export class Selection {
  #items: Item[] = [];
  #setup!: OpenSetup;
  readonly #root: HTMLElement;
  readonly #problems: Problems;
  readonly #onChange: () => void;

  constructor(root: HTMLElement, problems: Problems, onChange: () => void, signal: AbortSignal) {
    this.#root = root;
    this.#problems = problems;
    this.#onChange = onChange;
    for (const button of findAll(root, "[data-ready-made]")) {
      onPress(button, () => this.#chooseReadyMade((button.dataset.readyMade ?? "").split(",")), signal);
    }
    onPress(part(root, "own"), () => this.#addQuestion(), signal);
    onPress(part(root, "clear"), () => this.#remove(() => true), signal);
    onPress(part(root, "undo"), () => this.#undo(), signal);
  }

  get items(): Item[] {
    return this.#items;
  }

  /** Shows the items of `setup`, without calling `onChange`. */
  show(items: Item[], setup: OpenSetup): void {
    this.#setup = setup;
    this.#items = items;
    this.#draw();
  }

  toggle(key: string, isWanted: boolean): void {
    const others = this.#items.filter((item) => item !== key);
    this.#change(isWanted ? [...others, key] : others);
  }

  #change(items: Item[]): void {
    this.#items = items;
    this.#draw();
    this.#onChange();
  }

  #replace(items: Item[]): void {
    this.#setup.noteReplacement(this.#items, items);
    this.#change(items);
  }

  /** Replaces the bank's problems with `keys`, and keeps the teacher's own questions. */
  #chooseReadyMade(keys: string[]): void {
    this.#replace([...keys, ...this.#items.filter(isOwn)]);
  }

  #remove(isRemoved: (item: Item) => boolean): void {
    this.#replace(this.#items.filter((item) => !isRemoved(item)));
    part(this.#root, this.#setup.canUndo ? "undo" : "own").focus({ preventScroll: true });
  }

  #undo(): void {
    // Drop any problem that has been removed from the site since.
    this.#change(this.#setup.undo(this.#items).filter((item) => isOwn(item) || this.#problems.find(item)));
    if (!this.#setup.canUndo) part(this.#root, "own").focus({ preventScroll: true });
  }

  #addQuestion(): void {
    this.#change([...this.#items, newQuestion()]);
    find(part(this.#root, "chosen"), "li:last-child textarea").focus();
  }

  #move(from: number, way: "up" | "down"): void {
    const to = from + (way === "up" ? -1 : 1);
    if (to < 0 || to >= this.#items.length) return;
    const items = [...this.#items];
    items.splice(to, 0, ...items.splice(from, 1));
    this.#change(items);
    parts(this.#root, way)[to]?.focus();
  }

  #draw(): void {
    const count = this.#items.length;
    part(this.#root, "chosen").replaceChildren(...this.#items.map((item, place) => this.#row(item, place)));
    setText(part(this.#root, "chosen-count"), count ? t("builder.chosen", { count }) : t("builder.none_chosen"));
    part(this.#root, "clear").hidden = count === 0;
    part(this.#root, "undo").hidden = !this.#setup.canUndo;
  }

  #row(item: Item, place: number): HTMLElement {
    const problem = typeof item === "string" ? this.#problems.find(item) : undefined;
    const name = problem?.title ?? t("builder.own_question", { number: place + 1 });
    const tool = (action: string, sign: string, label: Key, isOff: boolean, listener: () => void) => {
      const attributes = { "data-part": action, "aria-label": t(label, { name }), "aria-disabled": String(isOff) };
      const button = create("button", { type: "button", class: "button quiet", ...attributes }, sign);
      button.addEventListener("click", listener);
      return button;
    };
    const tools = [
      tool("up", "↑", "builder.up", place === 0, () => this.#move(place, "up")),
      tool("down", "↓", "builder.down", place === this.#items.length - 1, () => this.#move(place, "down")),
      tool("remove", "✕", "builder.remove", false, () => this.#remove((other) => other === item)),
    ];
    const label = create("span", {}, problem?.title ?? t("builder.own"));
    const row = create("li", {}, label, ...tools);
    if (typeof item !== "string") row.append(ownEditor(part(this.#root, "own-editor"), item, name, this.#problems));
    return row;
  }
}
