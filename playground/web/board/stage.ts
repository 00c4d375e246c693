// Draws the pegs and discs. Each disc is a child of its peg and CSS stacks them, so no size is ever remembered.

import { create, find, findAll } from "../lib/dom";
import { fly, halt, shake } from "./motion";
import type { Cause, Table } from "./table";
import { describePeg, goalCaption, LETTERS } from "./wording";

/** How far beyond the stage a dragged disc may be let go and still reach a peg. */
const REACH = 48;
/** A jump in time that shifts more discs than this is shown at once: nobody could follow them all. */
const MOST_TRAVELLERS = 4;

export class Stage {
  readonly element: HTMLElement;
  pegs: HTMLElement[];
  readonly #table: Table;
  readonly #discs = new Map<string, HTMLElement>();
  /** Where each disc was last put, to tell which ones have to travel. */
  readonly #places = new Map<string, string>();
  #shape = "";
  #lifted: HTMLElement | undefined;
  /** The peg that the lifted disc hovers over. */
  #aim: string | undefined;

  constructor(board: HTMLElement, table: Table) {
    this.element = find(board, ".board-stage");
    this.pegs = findAll(board, "[data-peg]");
    this.#table = table;
    table.listen((cause) => cause === "status" || this.#draw(cause));
  }

  peg(name: string | undefined): HTMLElement | undefined {
    return this.pegs.find((peg) => peg.dataset.peg === name);
  }

  /** The peg whose column holds this point of the window. */
  pegAt(x: number, y: number): string | undefined {
    const { left, right, top, bottom, width } = this.element.getBoundingClientRect();
    if (x < left - REACH || x > right + REACH || y < top - 2 * REACH || y > bottom + 2 * REACH) return undefined;
    const column = Math.floor(((x - left) / width) * this.pegs.length);
    return LETTERS[Math.max(0, Math.min(column, this.pegs.length - 1))];
  }

  /** Holds the lifted disc over `peg`, or over its own. */
  aim(peg: string | undefined): void {
    if (!this.#lifted || (peg === this.#aim && !this.#lifted.style.translate)) return;
    this.#aim = peg;
    this.#place();
  }

  /** Holds the lifted disc at this point of the window. */
  carry(x: number, y: number): void {
    const disc = this.#lifted;
    if (!disc) return;
    halt(disc);
    disc.style.translate = "";
    const [rest, stage] = [disc.getBoundingClientRect(), this.element.getBoundingClientRect()];
    const within = (value: number, low: number, high: number) => Math.max(low, Math.min(value, high));
    const left = within(x - rest.width / 2, stage.left, stage.right - rest.width);
    const top = within(y - rest.height / 2, stage.top, stage.bottom - rest.height);
    disc.style.translate = `${left - rest.x}px ${top - rest.y}px`;
    this.#mark(this.pegAt(x, y));
  }

  #draw(cause: Cause): void {
    const { view, note } = this.#table;
    if (cause === "setup") this.#build();
    this.#aim = undefined;
    this.#place(cause === "seek" ? MOST_TRAVELLERS : undefined);
    for (const [index, peg] of this.pegs.entries()) peg.setAttribute("aria-label", describePeg(view, index));
    if (note?.key.startsWith("refusal")) shake(this.element);
  }

  /** Makes the pegs and discs of a new game. Those of the last game stay if they fit, and travel to their places. */
  #build(): void {
    const { view, mode } = this.#table;
    const foot = (_: unknown, index: number) => {
      const caption = mode === "display" ? "" : goalCaption(view, index);
      return create("span", {}, create("b", {}, LETTERS.charAt(index)), create("small", {}, caption));
    };
    find(this.element, ".board-feet").replaceChildren(...view.stacks.map(foot));
    const shape = `${view.variant} ${view.discs}`;
    if (shape === this.#shape) return;
    this.#shape = shape;
    Object.assign(this.element.dataset, { rules: view.variant, size: view.discs });
    for (const extra of this.pegs.splice(view.stacks.length)) extra.remove();
    for (let last = this.pegs.at(-1); last && this.pegs.length < view.stacks.length; last = this.pegs.at(-1)) {
      const peg = last.cloneNode() as HTMLElement;
      peg.dataset.peg = LETTERS[this.pegs.length];
      last.after(peg);
      this.pegs.push(peg);
    }
    this.#discs.clear();
    this.#places.clear();
    for (const name of view.stacks.flat()) {
      const disc = create("span", { "data-size": `${Number.parseInt(name, 10)}` });
      if (/\D/.test(name)) disc.dataset.colour = name.slice(-1);
      this.#discs.set(name, disc);
    }
  }

  /** Puts every disc where the engine says that it is, and lets those that moved travel there. */
  #place(mostTravellers = Number.POSITIVE_INFINITY): void {
    const { view, playing, beat } = this.#table;
    const origin = view.lifted ? LETTERS.indexOf(view.lifted) : -1;
    const liftedName = view.stacks[origin]?.at(-1);
    const shift = this.#aim ? LETTERS.indexOf(this.#aim) - origin : 0;
    const moved: HTMLElement[] = [];
    const stacks = view.stacks.map((stack, peg) =>
      stack.map((name, level) => {
        const disc = this.#discs.get(name) as HTMLElement;
        const place = `${peg} ${name === liftedName ? `over ${shift}` : level}`;
        if (disc.isConnected && (disc.style.translate || place !== this.#places.get(name))) moved.push(disc);
        this.#places.set(name, place);
        return disc;
      }),
    );

    const travellers = (moved.length > mostTravellers ? [] : moved).map(
      (disc) => [disc, disc.getBoundingClientRect(), Boolean(disc.style.translate)] as const,
    );
    for (const disc of moved) {
      halt(disc);
      disc.style.translate = "";
    }
    for (const [index, peg] of this.pegs.entries()) restack(peg, stacks[index] ?? []);
    this.#lifted?.removeAttribute("data-lifted");
    this.#lifted = stacks[origin]?.at(-1);
    this.#lifted?.setAttribute("data-lifted", "");
    this.#lifted?.style.setProperty("--shift", `${shift}`);
    for (const peg of this.pegs) peg.style.setProperty("--held", this.#lifted?.dataset.size ?? "1");
    this.#mark(this.#aim);

    // Everything is measured before anything is animated, so that the page is laid out once.
    const arrivals = travellers.map(([disc]) => disc.getBoundingClientRect());
    const top = travellers.length > 0 ? this.element.getBoundingClientRect().top : 0;
    for (const [index, [disc, from, carried]] of travellers.entries()) {
      const to = arrivals[index] as DOMRect;
      const ceiling = carried ? undefined : top + to.height * 0.25;
      fly(disc, to, { from, ceiling, duration: playing && beat * 0.8, lands: disc !== this.#lifted });
    }
  }

  #mark(aim: string | undefined): void {
    const { view, hinted } = this.#table;
    for (const [index, peg] of this.pegs.entries()) {
      const name = LETTERS.charAt(index);
      peg.toggleAttribute("data-target", view.targets.includes(name));
      peg.toggleAttribute("data-hinted", name === hinted);
      peg.toggleAttribute("data-aimed", name === aim);
    }
  }
}

/** Leaves alone the discs that stay, since one that is put in again is styled and laid out from nothing. */
function restack(peg: HTMLElement, stack: HTMLElement[]): void {
  for (const disc of [...peg.children]) if (!stack.includes(disc as HTMLElement)) disc.remove();
  for (const [level, disc] of stack.entries()) {
    if (peg.children[level] !== disc) peg.insertBefore(disc, peg.children[level] ?? null);
  }
}
