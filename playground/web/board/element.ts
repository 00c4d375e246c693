// <hanoi-board>: starts the engine, connects the parts to one Table, and is the face that other scripts see.

import init from "wasm:board";
import type { BoardElement, BoardState, PlayedMove, Setup } from "../lib/boards";
import { findAll, setText } from "../lib/dom";
import { LiveElement } from "../lib/element";
import { t } from "../lib/strings";
import { startEngine } from "../lib/wasm";
import { wireControls } from "./controls";
import { readMoves } from "./engine";
import { wireFocusMode } from "./focus";
import { listenToKeys } from "./keys";
import { keepGame, openGame } from "./opening";
import { wirePanel } from "./panel";
import { part } from "./parts";
import { listenToPointer } from "./pointer";
import { wireResult } from "./result";
import { Stage } from "./stage";
import { wireStatus } from "./status";
import { type Cause, Table } from "./table";

export class HanoiBoard extends LiveElement implements BoardElement {
  #table!: Table;
  #ready = Promise.resolve(false);

  protected start(signal: AbortSignal): void {
    // A page saved by the browser has these from the game that was on it.
    for (const name of ["position", "move-count", "distance"]) this.removeAttribute(`data-${name}`);
    this.#ready = this.#open(signal);
  }

  whenReady(): Promise<boolean> {
    return this.#ready;
  }

  get state(): BoardState {
    return { ...this.#table.view, milliseconds: this.#table.clock.milliseconds };
  }

  setUp(setup: Setup): boolean {
    return this.#table.setUp({ ...setup, variant: setup.variant ?? this.dataset.variant });
  }

  show(position: string): boolean {
    const { variant, goal } = this.#table.view;
    return this.setUp({ variant, from: position, to: goal });
  }

  play(from: string, to: string): boolean {
    return this.#table.play(from, to);
  }

  seek(moves: number): void {
    this.#table.seek(moves);
  }

  positions(): string[] {
    return JSON.parse(this.#table.game.positions());
  }

  moves(first: number, count: number): PlayedMove[] {
    return readMoves(this.#table.game, first, count);
  }

  async #open(signal: AbortSignal): Promise<boolean> {
    const runs = await startEngine(init);
    if (signal.aborted) return false;
    this.toggleAttribute("data-static", !runs);
    for (const peg of findAll(this, "button[data-peg]")) peg.toggleAttribute("disabled", !runs);
    if (!runs) {
      setText(part(this, "message"), t("board.no_wasm"));
      return false;
    }

    const table = new Table(this.dataset.mode ?? "full", signal);
    this.#table = table;
    await openGame(this, table);
    if (signal.aborted) return false;

    const stage = new Stage(this, table);
    if (table.mode !== "display") listenToKeys(this, stage, table);
    if (table.mode !== "display" && table.mode !== "player") listenToPointer(stage, table);
    for (const wire of [wireControls, wireStatus, wireResult, wirePanel, wireFocusMode]) wire(this, table);
    table.listen((cause) => this.#publish(cause));
    table.emit("setup");
    keepGame(this, table);
    return true;
  }

  #publish(cause: Cause): void {
    const { view, busy } = this.#table;
    Object.assign(this.dataset, { position: view.position, moveCount: view.moves, distance: view.distance });
    this.setAttribute("aria-busy", `${busy}`);
    if (cause === "status") return;
    const event = { bubbles: true, detail: this.state };
    this.dispatchEvent(new CustomEvent("board-change", event));
    if (cause === "move" && view.won) this.dispatchEvent(new CustomEvent("board-win", event));
  }
}
