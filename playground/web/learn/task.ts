// The base class of the tasks. It starts the engine, stores notes, shows replies, and reports when a task is done.

import init from "wasm:discovery";
import { type BoardElement, startedBoard } from "../lib/boards";
import { setText } from "../lib/dom";
import { part } from "../lib/parts";
import { startEngine } from "../lib/wasm";
import { Widget } from "../lib/widget";
import { readProgress, updateProgress } from "./path-progress";

/** Events on the document: a task has stored a note, or a path's progress has been erased. */
export const NOTED = "path-noted";
export const ERASED = "path-erased";

export abstract class Task extends Widget {
  protected board: BoardElement | undefined;

  /** Adds the task's own listeners. */
  protected abstract listen(): void;

  /** Redraws the task from its stored notes. */
  protected abstract resume(): void;

  /** Clears any state that is not in the notes. Called after the notes are erased. */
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

  /** Shows or hides a part. If a hidden part had the focus, the focus moves to the reply. */
  protected display(element: HTMLElement, shown: boolean): void {
    if (!shown && element.contains(document.activeElement)) part(this, "words").focus({ preventScroll: true });
    element.hidden = !shown;
  }

  /** Reads a note. `name` defaults to this task's id, and is given for a note that several tasks share. */
  protected recall(name = this.dataset.task ?? ""): number | undefined {
    return readProgress(this.#path, this).notes[name];
  }

  protected note(value: number, name = this.dataset.task ?? ""): void {
    updateProgress(this.#path, this, ({ notes }) => {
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

/** The names of the notes shared for each size: the reader's best move count, and whether it is known to be minimal. */
export const bestNote = (discs: number) => `best-${discs}`;
export const settledNote = (discs: number) => `settled-${discs}`;
