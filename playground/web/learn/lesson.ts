// The base class of the lessons. It starts the engine, and handles the size picker and the narration.

import init from "wasm:lessons";
import { assignedOf } from "../lib/assigned";
import { type BoardElement, startedBoard } from "../lib/boards";
import { setText } from "../lib/dom";
import { part } from "../lib/parts";
import { Place } from "../lib/place";
import { startEngine } from "../lib/wasm";
import { Widget } from "../lib/widget";

/** Redraws everything dynamic when it starts, so that it also works in a page that was saved halfway through. */
export abstract class Lesson extends Widget {
  protected board: BoardElement | undefined;
  /** Undefined until the lesson has opened, so that only the reader's own steps change the URL. */
  #place: Place | undefined;

  /** Adds the lesson's own listeners. */
  protected abstract listen(): void;

  /** Begins again with this many discs. */
  protected abstract begin(discs: number): void;

  /** Shows the lesson for the first time. `_place` has the numbers that were last given to `keepPlace`, if any. */
  protected open(_place: number[]): void {
    this.begin(this.discs);
  }

  protected override async load(): Promise<void> {
    await startEngine(init);
    if (this.querySelector("hanoi-board")) this.board = await startedBoard(this);
  }

  protected start(signal: AbortSignal): void {
    this.listen();
    this.#size.addEventListener("change", () => this.begin(this.discs), { signal });
    const id = this.getAttribute("aria-labelledby") ?? "";
    const place = assignedOf(this) ? undefined : new Place(id.replace("-lesson", ""), signal, id);
    const [discs = 0, ...numbers] = place?.read() ?? [];
    const isOffered = [...this.#size.options].some(({ value }) => Number(value) === discs);
    if (isOffered) this.showSize(discs);
    this.#place = undefined;
    this.open(isOffered ? numbers : []);
    this.#place = place;
  }

  /** Writes the size and `numbers` to the URL, as in `#recursion=3-17`. */
  protected keepPlace(...numbers: number[]): void {
    this.#place?.write(this.discs, ...numbers);
  }

  protected say(...sentences: string[]): void {
    setText(part(this, "words"), sentences.join(" ").trim());
  }

  protected get discs(): number {
    return Number(this.#size.value);
  }

  protected set discs(discs: number) {
    this.showSize(discs);
    this.begin(discs);
  }

  protected showSize(discs: number): void {
    this.#size.value = String(discs);
  }

  /** The most discs on offer. */
  protected get mostDiscs(): number {
    return Number(this.#size.options[this.#size.length - 1]?.value);
  }

  get #size(): HTMLSelectElement {
    return part(this, "discs");
  }
}

/** Marks the step that the reader is on. */
export function setCurrent(step: HTMLElement, isCurrent: boolean): void {
  if (isCurrent) step.setAttribute("aria-current", "step");
  else step.removeAttribute("aria-current");
}
