// Computes where board-stage.css puts a disc. Measuring it instead would force a second layout on every move.

import { find } from "../lib/dom";

/** A disc's data attributes. `lifted` is the peg that it came from, and `on` the one that it hovers over. */
export type Place = { on?: string; level?: string; lifted?: string };

/** The middle of a disc, in pixels from the top left corner of the discs' layer. */
export type Point = [x: number, y: number];

/** The middle of a lifted disc is this many thicknesses from the top. */
const LIFTED = 0.75;

export class Geometry {
  #width = 0;
  #height = 0;
  #thickness = 0;
  #pegs: string[] = [];
  readonly #observer: ResizeObserver;

  constructor(
    readonly layer: HTMLElement,
    signal: AbortSignal,
  ) {
    this.#observer = new ResizeObserver((entries) => {
      for (const { target, borderBoxSize } of entries) {
        const { inlineSize = 0, blockSize = 0 } = borderBoxSize[0] ?? {};
        if (target === layer) [this.#width, this.#height] = [inlineSize, blockSize];
        else this.#thickness = blockSize;
      }
    });
    signal.addEventListener("abort", () => this.#observer.disconnect());
  }

  /** The height at which a disc clears the pegs. */
  get ceiling(): number {
    return LIFTED * this.#thickness;
  }

  /** Starts observing the sizes of a new game. `disc` is any of its discs. */
  follow(disc: Element, pegs: string[]): void {
    this.#pegs = pegs;
    this.#observer.disconnect();
    for (const element of [this.layer, disc]) this.#observer.observe(element);
  }

  pointOf({ on = "A", level, lifted }: Place): Point {
    const x = ((this.#pegs.indexOf(on) + 0.5) * this.#width) / this.#pegs.length;
    return [x, lifted ? this.ceiling : this.#height - (Number(level) + 0.5) * this.#thickness];
  }

  /** The point nearest to these window coordinates at which `disc` stays inside the layer. */
  within(disc: HTMLElement, x: number, y: number): Point {
    const { left, top } = this.layer.getBoundingClientRect();
    const keep = (value: number, size: number, room: number) => Math.max(size / 2, Math.min(value, room - size / 2));
    return [keep(x - left, find(disc, "b").offsetWidth, this.#width), keep(y - top, this.#thickness, this.#height)];
  }
}
