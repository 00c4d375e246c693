// What the lessons share: starting the engine, choosing the number of discs, and the sentence that narrates.

import init from "wasm:lessons";
import { type BoardElement, startedBoard } from "../lib/boards";
import { nextTask, setText } from "../lib/dom";
import { finder } from "../lib/finder";
import { startEngine } from "../lib/wasm";
import { LiveElement } from "../lib/widget";

/** Draws all that changes afresh when it starts, so it also starts from a page saved halfway through. */
export abstract class Lesson extends LiveElement {
  protected board: BoardElement | undefined;

  /** Adds the lesson's own listeners. */
  protected abstract listen(): void;

  /** Begins again with this many discs. */
  protected abstract begin(discs: number): void;

  /** Shows the lesson for the first time. */
  protected open(): void {
    this.begin(this.discs);
  }

  protected async start(signal: AbortSignal): Promise<void> {
    delete this.dataset.state;
    const started = await startEngine(init);
    if (started && this.querySelector("hanoi-board")) this.board = await startedBoard(this);
    // A page's lessons all get here together, which would be a long task.
    await nextTask();
    if (signal.aborted) return;
    if (started) {
      this.listen();
      this.addEventListener("change", ({ target }) => target === this.#size && this.begin(this.discs), { signal });
      this.open();
    }
    this.dataset.state = started ? "live" : "still";
  }

  /** The element marked `data-part="name"`. */
  protected named<Part extends Element = HTMLElement>(name: string): Part {
    return finder("part")<Part>(this, name);
  }

  protected onClick(button: HTMLElement, act: () => void): void {
    button.addEventListener("click", () => button.getAttribute("aria-disabled") !== "true" && act(), {
      signal: this.signal,
    });
  }

  protected say(...sentences: string[]): void {
    setText(this.named("words"), sentences.join(" ").trim());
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
    return this.named("discs");
  }
}

/** Unlike `disabled`, this leaves the keyboard's focus on the button. */
export function setEnabled(button: HTMLElement, enabled: boolean): void {
  button.setAttribute("aria-disabled", String(!enabled));
}

/** Marks the step that the reader is on. */
export function setCurrent(step: HTMLElement, isCurrent: boolean): void {
  if (isCurrent) step.setAttribute("aria-current", "step");
  else step.removeAttribute("aria-current");
}
