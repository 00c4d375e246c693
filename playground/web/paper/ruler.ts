// Measures elements at their printed size, in a page that is laid out but never shown.

import { create, findAll } from "../lib/dom";
import type { Layout } from "./setup";
import type { Steps } from "./steps";

export interface Block {
  element: HTMLElement;
  /** In millimetres. */
  height: number;
  /** A heading, which must not end a page. */
  keepsWithNext?: boolean;
}

const PIXELS_IN_A_MILLIMETRE = 96 / 25.4;
/** Laying out more at once would block a slow phone. */
const AT_A_TIME = 12;
/** Elements that can be split between their children. */
const CONTAINERS = "div, ol, ul, figure, blockquote, table, tbody";

export class Ruler {
  readonly #host: HTMLElement;
  readonly #layout: Layout;

  constructor(host: HTMLElement, layout: Layout) {
    this.#host = host;
    this.#layout = layout;
  }

  *measure(elements: HTMLElement[]): Steps<Block[]> {
    const blocks: Block[] = [];
    for (let first = 0; first < elements.length; first += AT_A_TIME) {
      blocks.push(...(yield* this.#measureTogether(elements.slice(first, first + AT_A_TIME))));
      yield;
    }
    return blocks;
  }

  /** The block itself if it fits in `room`, and otherwise pieces of it that do. */
  *fit(block: Block, room: number): Steps<Block[]> {
    const halves = block.height > room && halve(block.element);
    if (!halves) return [block];
    const pieces: Block[] = [];
    for (const half of yield* this.measure(halves)) pieces.push(...(yield* this.fit(half, room)));
    // The question's wording stays with what follows it.
    const [first, second] = pieces;
    if (first && second && first.height + second.height <= room) first.keepsWithNext = true;
    return pieces;
  }

  *#measureTogether(elements: HTMLElement[]): Steps<Block[]> {
    const page = this.#host.appendChild(create("div", { class: "paper", "data-layout": this.#layout }, ...elements));
    try {
      // A picture that does not state its size changes the heights when it loads.
      const pictures = findAll<HTMLImageElement>(page, "img");
      for (const picture of pictures) picture.loading = "eager";
      if (pictures.length > 0) yield Promise.allSettled(pictures.map((picture) => picture.decode()));
      return elements.map((element) => {
        return { element, height: element.getBoundingClientRect().height / PIXELS_IN_A_MILLIMETRE };
      });
    } finally {
      page.remove();
    }
  }
}

/** Splits a question into two copies, each with half of its content. Undefined if it cannot be split. */
function halve(question: HTMLElement): HTMLElement[] | undefined {
  const copies = [question, question].map((element) => element.cloneNode(true) as HTMLElement);
  const [first, second] = copies.map((copy) => divisible(copy.lastElementChild));
  if (!first || !second) return undefined;
  const middle = Math.ceil(first.children.length / 2);
  for (const child of [...first.children].slice(middle)) child.remove();
  for (const child of [...second.children].slice(0, middle)) child.remove();
  if (second instanceof HTMLOListElement) second.start += middle;
  copies[1]?.querySelector(":scope > b")?.replaceChildren();
  copies[1]?.removeAttribute("data-problem");
  return copies;
}

function divisible(element: Element | null): Element | undefined {
  if (!element?.matches(CONTAINERS)) return undefined;
  return element.children.length > 1 ? element : divisible(element.firstElementChild);
}
