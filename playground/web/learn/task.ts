// What the tasks share: starting the engine, remembering, replying, and saying when they are done.

import init from "wasm:discovery";
import { type BoardElement, startedBoard } from "../lib/boards";
import { setText } from "../lib/dom";
import { finder } from "../lib/finder";
import { startEngine } from "../lib/wasm";
import { LiveElement } from "../lib/widget";
import { readProgress, updateProgress } from "./path-progress";

/** Sent to the document when a task has noted something, and when a path's progress has been erased. */
export const NOTED = "path-noted";
export const ERASED = "path-erased";

export function engineRuns(): Promise<boolean> {
  return startEngine(init);
}

export abstract class Task extends LiveElement {
  protected board: BoardElement | undefined;

  /** Adds the task's own listeners. */
  protected abstract listen(): void;

  /** Draws the task afresh from its notes. */
  protected abstract resume(): void;

  /** Forgets what is not in the notes, once they have been erased. */
  protected reset(): void {}

  protected async start(signal: AbortSignal): Promise<void> {
    delete this.dataset.state;
    const runs = await engineRuns();
    if (runs && this.querySelector("hanoi-board")) this.board = await startedBoard(this);
    if (signal.aborted) return;
    this.dataset.state = runs ? "live" : "still";
    if (!runs) return;
    const startAgain = () => {
      this.reset();
      this.resume();
    };
    document.addEventListener(ERASED, startAgain, { signal });
    this.listen();
    this.resume();
  }

  /** The element marked `data-piece="name"`. Boards have `data-part` for theirs. */
  protected piece<Piece extends Element = HTMLElement>(name: string): Piece {
    return finder("piece")<Piece>(this, name);
  }

  protected onClick(button: HTMLElement, act: () => void): void {
    button.addEventListener("click", act, { signal: this.signal });
  }

  protected say(text: string, tone: "plain" | "right" | "wrong" = "plain"): void {
    setText(this.piece("words"), text);
    this.piece("words").dataset.tone = tone;
  }

  /** Shows or hides a piece. The keyboard's focus moves to the reply, so that it is not lost with the piece. */
  protected display(piece: HTMLElement, shown: boolean): void {
    if (!shown && piece.contains(document.activeElement)) this.piece("words").focus({ preventScroll: true });
    piece.hidden = !shown;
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
