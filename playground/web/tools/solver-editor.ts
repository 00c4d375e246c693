// Edits the start or the goal position, with a text field, a picture to drag discs in, and a button for each disc.

import type { Draft, Fault } from "wasm:solver";
import { create, findAll } from "../lib/dom";
import { discCode, discName } from "../lib/notation";
import { randomSeed } from "../lib/numbers";
import { onPress, part } from "../lib/parts";
import { t } from "../lib/strings";
import { reportFault } from "./fault";
import { pointIn, showPicture } from "./picture";

export class Editor {
  /** The last valid position, which is still shown while the field holds an invalid one. */
  draft!: Draft;
  /** Whether the field holds a position. */
  isReadable = true;
  readonly #root: HTMLElement;
  readonly #field: HTMLInputElement;
  readonly #changed: () => void;
  /** The disc picked up in the picture. */
  #held: number | undefined;

  constructor(root: HTMLElement, changed: () => void, signal: AbortSignal) {
    this.#root = root;
    this.#field = part(root, "text");
    this.#changed = changed;
    this.#field.addEventListener("input", () => this.#typed(), { signal });
    onPress(part(root, "shuffle"), () => this.#shuffle(), signal);
    part(root, "discs").addEventListener("click", (event) => this.#cycle(event), { signal });
    this.#listenToPicture(part(root, "picture"), signal);
  }

  /** The field, as it was typed. */
  get text(): string {
    return this.#field.value;
  }

  /** Shows `draft`, or `text` parsed under its rules. Invalid text stays in the field, with an error. */
  load(draft: Draft | undefined, text?: string): void {
    if (!draft) return;
    this.draft?.free();
    this.draft = draft;
    this.show();
    if (text === undefined) return;
    this.#field.value = text;
    this.#read();
  }

  /** Whether the field holds the position of `other`. */
  holds(other: Draft | undefined): boolean {
    return this.isReadable && this.draft.text() === other?.text();
  }

  resize(discs: number): void {
    this.draft.resize(discs);
    this.show();
  }

  /** Draws the draft, and writes it over whatever was typed. */
  show(): void {
    this.#field.value = this.draft.text();
    this.isReadable = true;
    this.report("");
    this.#draw();
  }

  report(fault: string): void {
    reportFault(this.#field, part(this.#root, "fault"), fault);
  }

  #read(): void {
    const fault = this.draft.read(this.text);
    this.isReadable = !fault;
    this.report(fault ? this.#explain(fault) : "");
    this.#draw();
  }

  #explain(fault: Fault): string {
    // Numbers with no slash, such as `3 2 1`, were read as the names of pegs.
    const listsNumbers = fault.kind === "unknown_peg" && /\d/.test(fault.second);
    if (listsNumbers) return t("solver.fault.no_slashes", { first: "3 / 2 1 /" });
    return t(`solver.fault.${fault.kind}`, fault);
  }

  #typed(): void {
    this.#read();
    this.#changed();
  }

  #commit(): void {
    this.show();
    this.#changed();
  }

  #shuffle(): void {
    this.draft.shuffle(randomSeed());
    this.#commit();
  }

  #cycle({ target }: MouseEvent): void {
    const index = findAll(part(this.#root, "discs"), "button").findIndex((button) => button.contains(target as Node));
    if (index < 0) return;
    this.draft.cycle(index);
    this.#commit();
  }

  /** Moves a disc by dragging it, or by tapping it and then a peg. Discs under others can be moved too. */
  #listenToPicture(picture: HTMLElement, signal: AbortSignal): void {
    const drop = (x: number) => {
      const moved = this.#held !== undefined && this.draft.dropAt(this.#held, x);
      if (moved) this.#commit();
      return moved;
    };
    const press = (event: PointerEvent) => {
      if (!event.isPrimary || event.button !== 0) return;
      // Capture the pointer on the frame, because the picture under it is replaced when it is redrawn.
      picture.setPointerCapture(event.pointerId);
      const [x, y] = pointIn(picture, event);
      if (drop(x)) return;
      const disc = this.draft.discAt(x, y);
      this.#draw(disc === this.#held ? undefined : disc);
    };
    picture.addEventListener("pointerdown", press, { signal });
    picture.addEventListener("pointerup", (event) => drop(pointIn(picture, event)[0]), { signal });
    picture.addEventListener("pointercancel", () => this.#draw(), { signal });
  }

  #draw(held?: number): void {
    this.#held = held;
    showPicture(part(this.#root, "picture"), this.draft.svg(held));
    // Buttons are reused, so that the one just pressed keeps the focus.
    const row = part(this.#root, "discs");
    const discs = this.draft.discs();
    while (row.children.length > discs.length) row.lastElementChild?.remove();
    discs.forEach(({ disc, peg }, index) => {
      const button = row.children[index] ?? row.appendChild(create("button", { class: "button", type: "button" }));
      button.setAttribute("aria-label", t("solver.disc_on", { disc: discName(disc), peg }));
      button.replaceChildren(create("small", {}, discCode(disc)), " ", peg);
    });
  }
}
