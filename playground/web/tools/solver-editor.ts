// One end of the problem, the start or the goal: a field to type it in, a picture to drag in, and a button for each disc.

import type { Draft, Fault } from "wasm:solver";
import { create, findAll } from "../lib/dom";
import { discCode, discName } from "../lib/notation";
import { randomSeed } from "../lib/numbers";
import { part } from "../lib/parts";
import { t } from "../lib/strings";
import { reportFault } from "./fault";
import { pointIn, showPicture } from "./picture";

export class Editor {
  /** The last good position, which stays on show while the field holds a bad one. */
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
    part(root, "shuffle").addEventListener("click", () => this.#shuffle(), { signal });
    part(root, "discs").addEventListener("click", (event) => this.#cycle(event), { signal });
    this.#listenToPicture(part(root, "picture"), signal);
  }

  /** The field, as it was typed. */
  get text(): string {
    return this.#field.value;
  }

  /** Shows `draft`, or `text` under its rules. A text that is not a position stays in the field, with its fault. */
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

  /** A disc is dragged to a peg, or tapped and then its new peg tapped. Buried discs come out too. */
  #listenToPicture(picture: HTMLElement, signal: AbortSignal): void {
    const drop = (x: number) => {
      const moved = this.#held !== undefined && this.draft.dropAt(this.#held, x);
      if (moved) this.#commit();
      return moved;
    };
    const press = (event: PointerEvent) => {
      if (!event.isPrimary || event.button !== 0) return;
      // The picture is redrawn under the pointer, so its frame has to hold on to it.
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
