// The comment field and the 0, ½ and 1 buttons for one written answer.

import { find, findAll } from "../../lib/dom";
import { part } from "../../lib/parts";
import { HAND_MARKS, type HandMark } from "../records/records";
import type { Desk } from "./desk";
import type { Scored } from "./register";

export type ByHand = NonNullable<Scored["byHand"]>;

/** Milliseconds from a keystroke to saving the comment. */
const TYPING_PAUSE = 400;

export class HandMarking {
  readonly element: HTMLElement;
  readonly comment: HTMLInputElement;
  readonly #desk: Desk;
  #byHand: ByHand | undefined;
  /** Set while a typed comment waits to be saved. */
  #timer: number | undefined;

  /** `onPress` is called when a mark's button is pressed. */
  constructor(desk: Desk, onPress: (mark: HandMark) => void) {
    this.#desk = desk;
    const template = part<HTMLTemplateElement>(desk.root, "hand-marking");
    this.element = find(document.importNode(template.content, true), "div");
    this.comment = find(this.element, "input");
    this.comment.addEventListener("input", () => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.saveComment(), TYPING_PAUSE);
    });
    this.comment.addEventListener("change", () => this.saveComment());
    for (const mark of HAND_MARKS) this.#button(mark).addEventListener("click", () => onPress(mark));
  }

  get mark(): HandMark | undefined {
    return this.#byHand?.mark;
  }

  show(byHand: ByHand): void {
    const isAnother = this.#byHand?.keys[0] !== byHand.keys[0];
    if (isAnother) this.#storeComment();
    this.#byHand = byHand;
    if (this.#timer === undefined && (isAnother || this.comment.value.trim() !== byHand.comment))
      this.comment.value = byHand.comment;
    for (const button of findAll<HTMLButtonElement>(this.element, "button"))
      button.setAttribute("aria-pressed", `${button.value === byHand.mark}`);
  }

  /** `undefined` clears the mark. */
  give(mark: HandMark | undefined): void {
    this.#storeComment();
    this.#desk.records.marks.setAll((this.#byHand?.keys ?? []).map((key) => [key, mark]));
    this.#desk.redraw();
  }

  saveComment(): void {
    if (this.#storeComment()) this.#desk.redraw();
  }

  /** Returns whether there was a comment to store. */
  #storeComment(): boolean {
    if (this.#timer === undefined) return false;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const comment = this.comment.value.trim() || undefined;
    this.#desk.records.comments.setAll((this.#byHand?.keys ?? []).map((key) => [key, comment]));
    return true;
  }

  #button(mark: HandMark): HTMLElement {
    return find(this.element, `[value="${mark}"]`);
  }
}
