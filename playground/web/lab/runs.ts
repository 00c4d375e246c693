// Runs what the editor holds, and shows the results. An edit or a new run ends the one under way.

import { judgeText, mostDiscs } from "wasm:lab";
import type { BoardElement } from "../lib/boards";
import { nextTask } from "../lib/dom";
import type { Rules } from "../lib/lab";
import { onPress, part } from "../lib/parts";
import { t } from "../lib/strings";
import { tryProgram } from "./check";
import type { Editor, Mode } from "./editor";
import { reportOnUnfit, runnable } from "./judge";
import type { Program } from "./mistakes";
import { Player } from "./player";
import { refusal } from "./report";
import { Results } from "./results";
import { loadPython } from "./runtime";
import { SandboxRefused } from "./sandbox";

/** In characters. The largest solution that a board can show takes about half of it, written as sentences. */
const LONGEST_LIST = 3_000_000;
const USUAL_DISCS = 3;

/** What is open in the editor. */
export interface Subject {
  readonly editor: Editor;
  readonly mode: Mode;
  /** A list of moves has none, and is checked against `game`. */
  readonly task: Rules | undefined;
  readonly game?: { variant: string; discs: number | undefined };
}

export class Runs {
  readonly #subject: Subject;
  readonly #results: Results;
  readonly #player: Player;
  readonly #onJudged: (hasPassed: boolean) => void;
  #run = new AbortController();

  /** `onJudged` is called when a program has been run. */
  constructor(
    root: HTMLElement,
    board: BoardElement,
    subject: Subject,
    onJudged: (hasPassed: boolean) => void,
    signal: AbortSignal,
  ) {
    this.#subject = subject;
    this.#onJudged = onJudged;
    this.#player = new Player(root, board, signal);
    this.#results = new Results(root, subject.editor, signal);
    onPress(part(root, "run"), () => this.#check(), signal);
    const runOnControlEnter = (event: KeyboardEvent) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) this.#check();
    };
    part(root, "field").addEventListener("keydown", runOnControlEnter, { signal });
    part(root, "field").addEventListener("focusin", () => this.#prefetch(), { signal });
    signal.addEventListener("abort", () => this.#run.abort());
  }

  /** Call this when another text is opened. */
  reset(): void {
    this.#run.abort();
    this.#results.clear();
    const { task } = this.#subject;
    const discs = task ? (task.sizes.find((size) => size >= USUAL_DISCS) ?? task.sizes.at(-1)) : this.#game.discs;
    const variant = task?.variant ?? this.#game.variant;
    this.#player.clear(variant, Math.min(discs ?? USUAL_DISCS, mostDiscs(variant)));
  }

  /** Call this when the text is edited. */
  outdate(): void {
    const wasRunning = this.#run.signal.aborted === false;
    this.#run.abort();
    if (wasRunning) this.#results.clear();
    else this.#results.outdate();
  }

  get #game(): NonNullable<Subject["game"]> {
    return this.#subject.game ?? { variant: "classic", discs: undefined };
  }

  /** Python is fetched once the learner starts to write in it, so that the first run is quick. */
  #prefetch(): void {
    // A failure is reported when Run tries again.
    if (this.#subject.mode === "python") loadPython().catch(() => {});
  }

  async #check(): Promise<void> {
    this.#run.abort();
    const run = new AbortController();
    this.#run = run;
    const { task, mode, editor } = this.#subject;
    const code = runnable(editor.text);
    this.#results.clear(t(mode === "python" && !window.hanoiPython ? "lab.loading" : "lab.running"));
    await nextTask();
    if (run.signal.aborted) return;

    if (task && mode !== "moves") await this.#checkProgram({ task, language: mode, code }, run.signal);
    else this.#checkList(code);
    run.abort();
  }

  async #checkProgram(program: Program, signal: AbortSignal): Promise<void> {
    const { task, language, code } = program;
    const unfit = reportOnUnfit(code);
    if (unfit) return this.#results.showRefusal(unfit);

    const trials = await tryProgram(task, language, code, signal).catch((error) =>
      t(error instanceof SandboxRefused ? "lab.no_sandbox" : "lab.cannot_start"),
    );
    if (signal.aborted) return;
    if (typeof trials === "string") return this.#results.showRefusal(refusal(trials));
    this.#results.showTrials(trials, program, this.#player);
    this.#onJudged(trials.every(({ verdict }) => verdict === "optimal"));
  }

  #checkList(text: string): void {
    const { variant, discs } = this.#game;
    if (text.length > LONGEST_LIST) {
      this.#results.showRefusal(refusal(t("lab.too_long", { limit: LONGEST_LIST })));
      return;
    }
    const judged = judgeText(variant, discs, text);
    if (judged) this.#results.showList(judged, discs !== undefined, this.#player);
    else this.#results.showRefusal(refusal(t("lab.too_many_discs", { limit: mostDiscs(variant) })));
  }
}
