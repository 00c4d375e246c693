// Draws the pegs and discs. A disc's attributes give its peg and level, and CSS positions it.

import type { Disc, Peg, PegView } from "wasm:board";
import { create, findAll, prefersReducedMotion, setData } from "../lib/dom";
import { part } from "../lib/parts";
import { Geometry, type Point } from "./geometry";
import { type Cause, changesPosition, type Model } from "./model";
import { fly, halt, shake } from "./motion";
import { assignPlaces, isAt, type Piece } from "./places";
import { describePeg, goalCaption } from "./wording";

/** How far beyond the stage a dragged disc may be let go and still reach a peg. */
const REACH = 48;
/** A jump in the timeline that moves more discs than this is not animated, since nobody could follow them all. */
const MOST_TRAVELLERS = 4;

export class Stage {
  readonly element: HTMLElement;
  pegs: HTMLElement[];
  readonly #model: Model;
  readonly #geometry: Geometry;
  #pieces: Piece[] = [];
  /** For each peg, the outline of where the lifted disc would land. */
  #landings: HTMLElement[] = [];
  #shape = "";
  #lifted: Piece | undefined;
  /** The peg that the lifted disc hovers over. */
  #aim: Peg | undefined;

  constructor(board: HTMLElement, model: Model) {
    this.element = part(board, "scene");
    this.pegs = findAll(board, "[data-peg]");
    this.#model = model;
    this.#geometry = new Geometry(part(board, "pieces"), model.signal);
    model.listen((cause) => {
      if (changesPosition(cause)) this.#draw(cause);
    });
  }

  /** The peg whose column holds this point of the window. */
  pegAt(x: number, y: number): Peg | undefined {
    const { left, right, top, bottom, width } = this.element.getBoundingClientRect();
    if (x < left - REACH || x > right + REACH || y < top - 2 * REACH || y > bottom + 2 * REACH) return undefined;
    const column = Math.floor(((x - left) / width) * this.pegs.length);
    return this.#model.view.pegs[Math.max(0, Math.min(column, this.pegs.length - 1))]?.name;
  }

  /** Holds the lifted disc over `peg`, or over its own. */
  aim(peg: Peg | undefined): void {
    if (!this.#lifted || (peg === this.#aim && !this.#lifted.element.style.translate)) return;
    this.#aim = peg;
    this.#place();
    this.#mark();
  }

  /** Holds the lifted disc at this point of the window. */
  carry(x: number, y: number): void {
    if (!this.#lifted) return;
    const { element, place } = this.#lifted;
    halt(element);
    const [rest, held] = [this.#geometry.pointOf(place), this.#geometry.within(element, x, y)];
    element.style.translate = `${held[0] - rest[0]}px ${held[1] - rest[1]}px`;
    this.#aim = this.pegAt(x, y);
    this.#mark();
  }

  #draw(cause: Cause): void {
    if (cause === "setup") this.#build();
    this.#aim = undefined;
    this.#place(cause === "seek" ? MOST_TRAVELLERS : undefined);
    this.#describe();
    if (this.#model.note?.kind === "refused") shake(this.element);
  }

  /** Updates each peg's label for screen readers, and shows where the lifted disc may land. */
  #describe(): void {
    const { view } = this.#model;
    for (const [index, peg] of view.pegs.entries()) {
      this.pegs[index]?.setAttribute("aria-label", describePeg(view, peg));
    }
    this.#mark();
  }

  /** Builds the pegs and discs of a new game. If the variant and size are unchanged, the existing ones are reused. */
  #build(): void {
    const { view, mode } = this.#model;
    const foot = (peg: PegView) => {
      const caption = mode === "display" ? "" : goalCaption(view, peg);
      return create("span", {}, create("b", {}, peg.name), create("small", {}, caption));
    };
    part(this.element, "feet").replaceChildren(...view.pegs.map(foot));
    const shape = `${view.variant} ${view.discs}`;
    if (shape === this.#shape) return;
    this.#shape = shape;
    const names = view.pegs.map((peg) => peg.name);
    setData(this.element, { rules: view.variant, size: `${view.discs}`, pegs: `${names.length}` });
    this.element.toggleAttribute("data-coloured", view.coloured);
    this.element.toggleAttribute("data-paired", view.paired);
    this.#buildPegs(names);
    this.#pieces = view.pegs.flatMap((peg) => peg.discs).map(newPiece);
    this.#landings = names.map((name) => create("i", { "data-on": name, "data-level": "0" }, create("b")));
    const { layer } = this.#geometry;
    layer.replaceChildren(...this.#landings, ...this.#pieces.map((piece) => piece.element));
    this.#geometry.follow(layer.lastElementChild as Element, names);
  }

  /** Reuses the existing pegs, since one may have the focus. */
  #buildPegs(names: Peg[]): void {
    for (const extra of this.pegs.splice(names.length)) extra.remove();
    for (const name of names.slice(this.pegs.length)) {
      const last = this.pegs.at(-1) as HTMLElement;
      const peg = last.cloneNode() as HTMLElement;
      peg.dataset.peg = name;
      last.after(peg);
      this.pegs.push(peg);
    }
  }

  /** Puts every disc where the engine says it is, and animates those that moved. */
  #place(mostTravellers = Number.POSITIVE_INFINITY): void {
    const { view, playing, beat } = this.#model;
    const places = assignPlaces(this.#pieces, view, this.#aim);
    const moves = places.filter(([piece, place]) => !isAt(piece, place));
    const travels = moves.length <= mostTravellers && !prefersReducedMotion();
    this.#lifted = places.find(([, place]) => place.lifted)?.[0];
    for (const [piece, place] of moves) {
      const { element, place: last } = piece;
      const ceiling = element.style.translate ? undefined : this.#geometry.ceiling;
      const [rest, away] = [this.#geometry.pointOf(last), halt(element)];
      const from: Point = [rest[0] + away[0], rest[1] + away[1]];
      const to = this.#geometry.pointOf(place);
      const isInHand = Boolean(last.lifted || place.lifted);
      piece.place = place;
      setData(element, place);
      if (!travels || !last.on) continue;
      fly(element, { from, to, ceiling, duration: playing && beat * 0.8, isInHand, lands: !place.lifted });
    }
  }

  /** Shows where the lifted disc may land. */
  #mark(): void {
    const { view, hinted } = this.#model;
    for (const [index, { name, discs, takes }] of view.pegs.entries()) {
      const landing = this.#landings[index] as HTMLElement;
      const look = name === hinted ? "hinted" : name === this.#aim ? "aimed" : "open";
      this.pegs[index]?.toggleAttribute("data-lit", takes && look !== "open");
      if (takes) setData(landing, { size: `${this.#lifted?.size}`, level: `${discs.length}` });
      setData(landing, { landing: takes ? look : "closed" });
    }
  }
}

function newPiece({ size, colour }: Disc): Piece {
  const element = create("span", {}, create("b", {}, `${size}`));
  setData(element, { size: `${size}`, colour });
  return { size, colour, element, place: {} };
}
