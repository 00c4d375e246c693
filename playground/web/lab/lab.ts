// <hanoi-lab>: connects the desk, where the learner writes, to the runs and their results.

import init, { judgeText, mostDiscs } from "wasm:lab";
import { type BoardElement, startedBoard } from "../lib/boards";
import { nextTask } from "../lib/dom";
import { anchorOf, FRAGMENT_WRITTEN, readFragment } from "../lib/fragment";
import { onPress, part } from "../lib/parts";
import { t } from "../lib/strings";
import { startEngine } from "../lib/wasm";
import { Widget } from "../lib/widget";
import { tryProgram } from "./check";
import { Desk, LONGEST_CODE } from "./desk";
import { markPassed } from "./drafts";
import type { Program } from "./mistakes";
import { Player } from "./player";
import { refusal, reportOnBlanks } from "./report";
import { Results } from "./results";
import { loadPython } from "./runtime";
import { SandboxRefused } from "./sandbox";

/** In characters. The largest solution that a board can show takes about half of it, written as sentences. */
const LONGEST_LIST = 3_000_000;
const USUAL_DISCS = 3;

export class Lab extends Widget<BoardElement> {
  #desk!: Desk;
  #results!: Results;
  #player!: Player;
  #run = new AbortController();

  protected override async load(): Promise<BoardElement> {
    await startEngine(init);
    return startedBoard(this);
  }

  protected start(signal: AbortSignal, board: BoardElement): void {
    this.#player = new Player(this, board, signal);
    this.#desk = new Desk(this, { onOpen: () => this.#opened(), onEdit: () => this.#edited() }, signal);
    this.#results = new Results(this, this.#desk.editor, signal);
    this.#follow(true);

    addEventListener("hashchange", () => this.#follow(false), { signal });
    // When an anchor is followed while the URL holds state, widgets get only this event, and no `hashchange`.
    addEventListener(FRAGMENT_WRITTEN, () => anchorOf(location.href) && this.#follow(false), { signal });
    onPress(part(this, "run"), () => this.#check(), signal);
    const runOnControlEnter = (event: KeyboardEvent) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) this.#check();
    };
    part(this, "field").addEventListener("keydown", runOnControlEnter, { signal });
    part(this, "field").addEventListener("focusin", () => this.#prefetch(), { signal });
    signal.addEventListener("abort", () => this.#run.abort());
  }

  /** Opens what the URL asks for. Ignores an anchor that is not a task's. */
  #follow(isFirst: boolean): void {
    const [values, anchor] = [readFragment(), anchorOf(location.href)];
    const isTask = this.#desk.tasks.some(({ id }) => id === anchor);
    if (isFirst || isTask || !anchor) this.#desk.follow(values, anchor);
    if (isTask || (!isFirst && !anchor && values.toString())) this.scrollIntoView();
  }

  /** Python is fetched once the learner starts to write in it, so that the first run is quick. */
  #prefetch(): void {
    // A failure is reported when Run tries again.
    if (this.#desk.mode === "python") loadPython().catch(() => {});
  }

  #opened(): void {
    this.#run.abort();
    this.#results.clear();
    const { task, game } = this.#desk;
    const discs = task ? (task.sizes.find((size) => size >= USUAL_DISCS) ?? task.sizes.at(-1)) : game.discs;
    const variant = task?.variant ?? game.variant;
    this.#player.clear(variant, Math.min(discs ?? USUAL_DISCS, mostDiscs(variant)));
  }

  #edited(): void {
    const wasRunning = this.#run.signal.aborted === false;
    this.#run.abort();
    if (wasRunning) this.#results.clear();
    else this.#results.outdate();
  }

  async #check(): Promise<void> {
    this.#run.abort();
    const run = new AbortController();
    this.#run = run;
    const { task, mode, editor } = this.#desk;
    // Code copied from a web page or a slide is often indented with no-break spaces, which Python refuses.
    const code = editor.text.replaceAll("\u00a0", " ");
    this.#results.clear(t(mode === "python" && !window.hanoiPython ? "lab.loading" : "lab.running"));
    await nextTask();
    if (run.signal.aborted) return;

    if (task && mode !== "moves") await this.#checkProgram({ task, language: mode, code }, run.signal);
    else this.#checkList(code);
    run.abort();
  }

  async #checkProgram(program: Program, signal: AbortSignal): Promise<void> {
    const { task, language, code } = program;
    const unfit =
      code.length > LONGEST_CODE ? refusal(t("lab.too_long", { limit: LONGEST_CODE })) : reportOnBlanks(code);
    if (unfit) return this.#results.showRefusal(unfit);

    const trials = await tryProgram(task, language, code, signal).catch((error) =>
      t(error instanceof SandboxRefused ? "lab.no_sandbox" : "lab.cannot_start"),
    );
    if (signal.aborted) return;
    if (typeof trials === "string") return this.#results.showRefusal(refusal(trials));
    this.#results.showTrials(trials, program, this.#player);
    if (this.#desk.isShared || trials.some(({ verdict }) => verdict !== "optimal")) return;
    markPassed(task.id);
    this.#desk.markTasks();
  }

  #checkList(text: string): void {
    const { variant, discs } = this.#desk.game;
    if (text.length > LONGEST_LIST) {
      this.#results.showRefusal(refusal(t("lab.too_long", { limit: LONGEST_LIST })));
      return;
    }
    const judged = judgeText(variant, discs, text);
    if (judged) this.#results.showList(judged, discs !== undefined, this.#player);
    else this.#results.showRefusal(refusal(t("lab.too_many_discs", { limit: mostDiscs(variant) })));
  }
}
