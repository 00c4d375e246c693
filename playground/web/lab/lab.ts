// <hanoi-lab>: connects the desk, where the learner writes, to the runs and their results.

import init from "wasm:lab";
import { type BoardElement, startedBoard } from "../lib/boards";
import { anchorOf, FRAGMENT_WRITTEN, readFragment } from "../lib/fragment";
import { startEngine } from "../lib/wasm";
import { Widget } from "../lib/widget";
import { Desk } from "./desk";
import { markPassed } from "./drafts";
import { judge } from "./judge";
import { Runs } from "./runs";

export class Lab extends Widget<BoardElement> {
  /** How other scripts have a program judged. */
  static judge = judge;
  #desk!: Desk;

  protected override async load(): Promise<BoardElement> {
    await startEngine(init);
    return startedBoard(this);
  }

  protected start(signal: AbortSignal, board: BoardElement): void {
    this.#desk = new Desk(this, { onOpen: () => runs.reset(), onEdit: () => runs.outdate() }, signal);
    const runs = new Runs(this, board, this.#desk, (hasPassed) => hasPassed && this.#pass(), signal);
    this.#follow(true);

    addEventListener("hashchange", () => this.#follow(false), { signal });
    // When an anchor is followed while the URL holds state, widgets get only this event, and no `hashchange`.
    addEventListener(FRAGMENT_WRITTEN, () => anchorOf(location.href) && this.#follow(false), { signal });
  }

  /** Opens what the URL asks for. Ignores an anchor that is not a task's. */
  #follow(isFirst: boolean): void {
    const [values, anchor] = [readFragment(), anchorOf(location.href)];
    const isTask = this.#desk.tasks.some(({ id }) => id === anchor);
    if (isFirst || isTask || !anchor) this.#desk.follow(values, anchor);
    if (isTask || (!isFirst && !anchor && values.toString())) this.scrollIntoView();
  }

  #pass(): void {
    const { task, isShared } = this.#desk;
    if (!task || isShared) return;
    markPassed(task.id);
    this.#desk.markTasks();
  }
}
