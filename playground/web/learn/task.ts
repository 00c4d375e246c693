// What the tasks share: starting the engine, remembering, replying, and saying when they are done.

import init from "wasm:discovery";
import { type BoardElement, startedBoard } from "../lib/boards";
import { setText } from "../lib/dom";
import { part } from "../lib/parts";
import { startEngine } from "../lib/wasm";
import { Widget } from "../lib/widget";
import { readProgress, updateProgress } from "./path-progress";

/** Sent to the document when a task has noted something, and when a path's progress has been erased. */
export const NOTED = "path-noted";
export const ERASED = "path-erased";

export abstract class Task extends Widget {
  protected board: BoardElement | undefined;

  /** Adds the task's own listeners. */
  protected abstract listen(): void;

  /** Draws the task afresh from its notes. */
  protected abstract resume(): void;

  /** Forgets what is not in the notes, once they have been erased. */
  protected reset(): void {}

  protected override async load(): Promise<void> {
    await startEngine(init);
    if (this.querySelector("hanoi-board")) this.board = await startedBoard(this);
  }

  protected start(signal: AbortSignal): void {
    const startAgain = () => {
      this.reset();
      this.resume();
    };
    document.addEventListener(ERASED, startAgain, { signal });
    this.listen();
    this.resume();
  }

  protected say(text: string, tone: "plain" | "right" | "wrong" = "plain"): void {
    setText(part(this, "words"), text);
    part(this, "words").dataset.tone = tone;
  }

  /** Shows or hides a part. The keyboard's focus moves to the reply, so that it is not lost with the part. */
  protected display(element: HTMLElement, shown: boolean): void {
    if (!shown && element.contains(document.activeElement)) part(this, "words").focus({ preventScroll: true });
    element.hidden = !shown;
  }

  /** `name` is this task's id unless others share the note. */
  protected recall(name = this.dataset.task ?? ""): number | undefined {
    return readProgress(this.#path).notes[name];
  }

  protected note(value: number, name = this.dataset.task ?? ""): void {
    updateProgress(this.#path, ({ notes }) => {
      notes[name] = value;
    });
    document.dispatchEvent(new Event(NOTED));
  }

  protected finish(): void {
    this.dispatchEvent(new Event("task-done", { bubbles: true }));
  }

  get #path(): string {
    return this.dataset.path ?? "";
  }
}

/** The notes that every task about a tower shares: the reader's best game, and whether it is known to be the fewest. */
export const bestNote = (discs: number) => `best-${discs}`;
export const settledNote = (discs: number) => `settled-${discs}`;
