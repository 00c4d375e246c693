// <hanoi-board>: starts the engine, connects the parts to one Model, and is the face that other scripts see.

import init from "wasm:board";
import type { BoardElement, BoardState, Mode, Peg, PlayedMove, Setup } from "../lib/boards";
import { findAll, nextTask, setText } from "../lib/dom";
import { t } from "../lib/strings";
import { startEngine } from "../lib/wasm";
import { LiveElement } from "../lib/widget";
import { wireControls } from "./controls";
import { wireExtras } from "./extras";
import { wireFocusMode } from "./focus";
import { Games } from "./games";
import { listenToKeys } from "./keys";
import { type Cause, changesPosition, Model } from "./model";
import { followFragment, openGame, resume } from "./opening";
import { part } from "./parts";
import { listenToPointer } from "./pointer";
import { Shelf } from "./shelf";
import { Stage } from "./stage";
import { wireStatus } from "./status";

export class HanoiBoard extends LiveElement implements BoardElement {
  #model!: Model;
  #games!: Games;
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
    const { view, clock, note, shared } = this.#model;
    const { canUndo } = this.#games;
    return { ...view, milliseconds: clock.milliseconds, shared, canUndo, refused: note?.kind === "refused" };
  }

  setUp(setup: Setup): boolean {
    const { mode } = this.#model;
    // Elsewhere the puzzle is the script's choice, and the player has no business going back to another.
    const isUndoable = this.#games.shelf.saves && mode !== "fixed";
    return this.#games.start(this.#withRules(setup), isUndoable);
  }

  resume(setup: Setup): boolean {
    const games = this.#games;
    return !games.open(this.#withRules(setup), (fresh) => resume(this, games, games.gamesOf(fresh)[0]));
  }

  forget(): void {
    this.#games.forget();
  }

  markHelped(): void {
    this.#model.markHelped();
  }

  show(position: string): boolean {
    const { variant, goal } = this.#model.view;
    return this.setUp({ variant, from: position, to: goal });
  }

  play(from: Peg, to: Peg): boolean {
    return this.#model.play(from, to);
  }

  seek(moves: number): void {
    this.#model.seek(moves);
  }

  positions(): string[] {
    return this.#model.game.positions();
  }

  moves(first: number, count: number): PlayedMove[] {
    return this.#model.game.moves(first, count);
  }

  #withRules(setup: Setup): Setup {
    return { ...setup, variant: setup.variant ?? this.dataset.variant };
  }

  async #open(signal: AbortSignal): Promise<boolean> {
    const runs = await startEngine(init);
    // Each board of a page opens in a task of its own.
    await nextTask();
    if (signal.aborted) return false;
    this.toggleAttribute("data-static", !runs);
    for (const peg of findAll(this, "button[data-peg]")) peg.toggleAttribute("disabled", !runs);
    if (!runs) {
      setText(part(this, "message"), t("board.no_wasm"));
      return false;
    }

    const mayHelp = () => this.dispatchEvent(new Event("board-help", { bubbles: true, cancelable: true }));
    const model = new Model(this.dataset.mode as Mode, signal, mayHelp);
    const games = new Games(model, new Shelf(this));
    this.#model = model;
    this.#games = games;
    await openGame(this, games);
    // On a slow phone, opening a long game and drawing it would together hold up the page.
    await nextTask();
    if (signal.aborted) return false;

    const stage = new Stage(this, model);
    if (model.mode !== "display") listenToKeys(this, stage, model);
    if (model.mode !== "display" && model.mode !== "player") listenToPointer(stage, model);
    wireControls(this, games);
    wireStatus(this, model);
    wireFocusMode(this, model);
    if (model.mode !== "display") wireExtras(this, games);
    model.listen((cause) => this.#publish(cause));
    model.emit("setup");
    followFragment(this, games);
    return true;
  }

  #publish(cause: Cause): void {
    const { view, busy } = this.#model;
    Object.assign(this.dataset, { position: view.position, moveCount: view.moves, distance: view.distance });
    this.setAttribute("aria-busy", `${busy}`);
    if (!changesPosition(cause) && cause !== "help") return;
    const event = { bubbles: true, detail: this.state };
    this.dispatchEvent(new CustomEvent("board-change", event));
    if (cause === "move" && view.won) this.dispatchEvent(new CustomEvent("board-win", event));
  }
}
