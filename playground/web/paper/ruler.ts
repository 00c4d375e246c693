// Measures elements at their printed size, in a page that is laid out but never shown.

import { create, findAll, nextTask } from "../lib/dom";
import type { Layout } from "./setup";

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
const TIGHT = "question-tight";
/** Elements that can be split between their children. */
const CONTAINERS = "div, ol, ul, figure, blockquote, table, tbody";

export class Ruler {
  readonly #host: HTMLElement;
  readonly #layout: Layout;
  readonly #signal: AbortSignal;

  constructor(host: HTMLElement, layout: Layout, signal: AbortSignal) {
    this.#host = host;
    this.#layout = layout;
    this.#signal = signal;
  }

  /** Throws once the signal is aborted. */
  async measure(elements: HTMLElement[]): Promise<Block[]> {
    const blocks: Block[] = [];
    for (let first = 0; first < elements.length; first += AT_A_TIME) {
      blocks.push(...(await this.#measureTogether(elements.slice(first, first + AT_A_TIME))));
      await nextTask();
      this.#signal.throwIfAborted();
    }
    return blocks;
  }

  /** Fits a block into `room`: unchanged if possible, then with smaller pictures, and otherwise split into pieces. */
  async fit(block: Block, room: number): Promise<Block[]> {
    if (block.height <= room) return [block];
    const { element } = block;
    const smaller = element.classList.contains(TIGHT) ? halve(element) : [element];
    if (!smaller) return [block];
    element.classList.add(TIGHT);
    const pieces: Block[] = [];
    for (const piece of await this.measure(smaller)) pieces.push(...(await this.fit(piece, room)));
    return pieces;
  }

  async #measureTogether(elements: HTMLElement[]): Promise<Block[]> {
    const page = create("div", { class: "paper", "data-layout": this.#layout }, ...elements);
    this.#host.append(page);
    // Load the pictures first, since they change the heights.
    const pictures = findAll<HTMLImageElement>(page, "img");
    for (const picture of pictures) picture.loading = "eager";
    await Promise.allSettled(pictures.map((picture) => picture.decode()));
    const blocks = elements.map((element) => {
      return { element, height: element.getBoundingClientRect().height / PIXELS_IN_A_MILLIMETRE };
    });
    page.remove();
    return blocks;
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
