// Draws the pegs and discs. A disc is told its peg and level, and CSS places it.

import { create, find, findAll, setData } from "../lib/dom";
import { Geometry, type Place, type Point } from "./geometry";
import type { Cause, Model } from "./model";
import { fly, halt, shake } from "./motion";
import { describePeg, goalCaption, LETTERS, topOf } from "./wording";

/** How far beyond the stage a dragged disc may be let go and still reach a peg. */
const REACH = 48;
/** A jump in time that shifts more discs than this is shown at once: nobody could follow them all. */
const MOST_TRAVELLERS = 4;

export class Stage {
  readonly element: HTMLElement;
  pegs: HTMLElement[];
  readonly #model: Model;
  readonly #geometry: Geometry;
  readonly #discs = new Map<string, HTMLElement>();
  /** For each peg, the outline of where the lifted disc would land. */
  #landings: HTMLElement[] = [];
  #shape = "";
  #lifted: HTMLElement | undefined;
  /** The peg that the lifted disc hovers over. */
  #aim: string | undefined;

  constructor(board: HTMLElement, model: Model) {
    this.element = find(board, ".board-stage");
    this.pegs = findAll(board, "[data-peg]");
    this.#model = model;
    this.#geometry = new Geometry(find(board, ".board-discs"), model.signal);
    model.listen((cause) => cause === "status" || this.#draw(cause));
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
    const [rest, held] = [this.#geometry.pointOf(disc.dataset), this.#geometry.within(disc, x, y)];
    disc.style.translate = `${held[0] - rest[0]}px ${held[1] - rest[1]}px`;
    this.#mark(this.pegAt(x, y));
  }

  #draw(cause: Cause): void {
    const { view, note } = this.#model;
    if (cause === "setup") this.#build();
    this.#aim = undefined;
    this.#place(cause === "seek" ? MOST_TRAVELLERS : undefined);
    for (const [index, peg] of this.pegs.entries()) peg.setAttribute("aria-label", describePeg(view, index));
    if (note?.key.startsWith("refusal")) shake(this.element);
  }

  /** Makes the pegs and discs of a new game. Those of the last game stay if they fit, and travel to their places. */
  #build(): void {
    const { view, mode } = this.#model;
    const foot = (_: unknown, index: number) => {
      const caption = mode === "display" ? "" : goalCaption(view, index);
      return create("span", {}, create("b", {}, LETTERS.charAt(index)), create("small", {}, caption));
    };
    find(this.element, ".board-feet").replaceChildren(...view.stacks.map(foot));
    const shape = `${view.variant} ${view.discs}`;
    if (shape === this.#shape) return;
    this.#shape = shape;
    Object.assign(this.element.dataset, { rules: view.variant, size: view.discs, pegs: view.stacks.length });
    this.element.toggleAttribute("data-coloured", view.coloured);
    for (const extra of this.pegs.splice(view.stacks.length)) extra.remove();
    for (let last = this.pegs.at(-1); last && this.pegs.length < view.stacks.length; last = this.pegs.at(-1)) {
      const peg = last.cloneNode() as HTMLElement;
      peg.dataset.peg = LETTERS[this.pegs.length];
      last.after(peg);
      this.pegs.push(peg);
    }
    this.#discs.clear();
    for (const name of view.stacks.flat()) {
      const size = `${Number.parseInt(name, 10)}`;
      const disc = create("span", { "data-size": size }, create("b", {}, size));
      if (view.coloured) disc.dataset.colour = name.slice(-1);
      this.#discs.set(name, disc);
    }
    this.#landings = view.stacks.map((_, peg) =>
      create("i", { "data-on": LETTERS.charAt(peg), "data-level": "0" }, create("b")),
    );
    const { layer } = this.#geometry;
    layer.replaceChildren(...this.#landings, ...this.#discs.values());
    this.#geometry.follow(layer.lastElementChild as Element, view.stacks.length);
  }

  /** Puts every disc where the engine says that it is, and lets those that moved travel there. */
  #place(mostTravellers = Number.POSITIVE_INFINITY): void {
    const { view, playing, beat } = this.#model;
    const moves = this.#places().filter(
      ([{ style, dataset }, { on, level, lifted }]) =>
        style.translate || dataset.on !== on || dataset.level !== level || dataset.lifted !== lifted,
    );
    this.#lifted = this.#discs.get(topOf(view, view.lifted));
    for (const [disc, place] of moves) {
      const ceiling = disc.style.translate ? undefined : this.#geometry.ceiling;
      const [rest, away] = [this.#geometry.pointOf(disc.dataset), halt(disc)];
      if (disc.dataset.on && moves.length <= mostTravellers) {
        const from: Point = [rest[0] + away[0], rest[1] + away[1]];
        const to = this.#geometry.pointOf(place);
        fly(disc, { from, to, ceiling, duration: playing && beat * 0.8, lands: !place.lifted });
      }
      setData(disc, place);
    }
    this.#mark(this.#aim);
  }

  #places(): [HTMLElement, Place][] {
    const { view } = this.#model;
    const held = topOf(view, view.lifted);
    return view.stacks.flatMap((stack, index) =>
      stack.map((name, level): [HTMLElement, Place] => {
        const lifted = name === held ? view.lifted : undefined;
        const on = (lifted && this.#aim) || LETTERS.charAt(index);
        return [this.#discs.get(name) as HTMLElement, { on, level: `${level}`, lifted }];
      }),
    );
  }

  /** Shows where the lifted disc may land. */
  #mark(aim: string | undefined): void {
    const { view, hinted } = this.#model;
    for (const [index, peg] of this.pegs.entries()) {
      const [name, landing] = [LETTERS.charAt(index), this.#landings[index] as HTMLElement];
      const isTarget = view.targets.includes(name);
      peg.toggleAttribute("data-lit", isTarget && (name === aim || name === hinted));
      if (isTarget) setData(landing, { size: this.#lifted?.dataset.size, level: `${view.stacks[index]?.length}` });
      setData(landing, {
        landing: !isTarget ? "closed" : name === hinted ? "hinted" : name === aim ? "aimed" : "open",
      });
    }
  }
}
