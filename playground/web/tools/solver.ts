// The solver: two editors set up the board, which works out the solution and plays it.

import init, { Draft } from "wasm:solver";
import { type BoardElement, solverFragment, startedBoard } from "../lib/boards";
import { create, setText } from "../lib/dom";
import { onFragment, readFragment, writeFragment } from "../lib/fragment";
import { part } from "../lib/parts";
import { t } from "../lib/strings";
import { startEngine } from "../lib/wasm";
import { started, Widget } from "../lib/widget";
import { Answer } from "./solver-answer";
import { Editor } from "./solver-editor";
import { readLink, USUAL_DISCS } from "./solver-link";
import { isSameProblem, type Problem, problemOn } from "./solver-problem";

export class SolverElement extends Widget<BoardElement> {
  protected override async load(): Promise<BoardElement> {
    await startEngine(init);
    // Wait for the list of moves too. If its script failed, it would keep showing the example.
    await started(this, "hanoi-solution");
    return startedBoard(this);
  }

  protected start(signal: AbortSignal, board: BoardElement): void {
    new Solver(this, board, signal).open();
  }
}

class Solver {
  readonly #root: HTMLElement;
  readonly #board: BoardElement;
  readonly #rules: HTMLSelectElement;
  readonly #size: HTMLSelectElement;
  readonly #start: Editor;
  readonly #goal: Editor;
  readonly #answer: Answer;
  /** The problem in the editors. Undefined while either has an error. */
  #asked: Problem | undefined;
  /** What the board was last told to solve. It may still be showing the problem before. */
  #sent: Problem;

  constructor(root: HTMLElement, board: BoardElement, signal: AbortSignal) {
    this.#root = root;
    this.#board = board;
    this.#rules = part(root, "variant");
    this.#size = part(root, "size");
    this.#start = new Editor(part(root, "start"), () => this.#startChanged(), signal);
    this.#goal = new Editor(part(root, "goal"), () => this.#changed(), signal);
    this.#answer = new Answer(root, board, signal);
    this.#sent = problemOn(board);

    this.#rules.addEventListener("change", () => this.#changeRules(), { signal });
    this.#size.addEventListener("change", () => this.#changeSize(), { signal });
    board.addEventListener("board-change", () => this.#answer.show(this.#asked), { signal });
    onFragment((values) => this.#follow(values), signal);
  }

  /** Loads the board's problem, and then the link's, which the board may have rejected. */
  open(): void {
    this.#load(problemOn(this.#board));
    this.#submit();
    this.#follow(readFragment());
  }

  #follow(values: URLSearchParams): void {
    const link = readLink(values);
    if (!link) return;
    if (link === "unusable") {
      setText(part(this.#root, "link-fault"), t("solver.bad_link"));
      this.#asked = undefined;
      this.#answer.show(undefined);
    } else {
      this.#load(link);
      this.#submit();
    }
    this.#root.querySelector(".tool-fault:not(:empty)")?.scrollIntoView({ block: "nearest" });
  }

  #load({ variant, from, to }: Problem): void {
    this.#rules.value = variant;
    this.#start.load(Draft.start(variant, USUAL_DISCS), from);
    this.#goal.load(this.#start.draft.goal(), to);
  }

  #startChanged(): void {
    // A goal that the reader has arranged is left alone, since the start may be only half typed.
    if (this.#goal.isReadable && this.#goal.draft.isPlain()) this.#goal.resize(this.#start.draft.size());
    this.#changed();
  }

  #changeSize(): void {
    for (const editor of [this.#start, this.#goal]) editor.resize(Number(this.#size.value));
    this.#changed();
  }

  /** Keeps the typed start and goal if the new variant allows them. Invalid or default ones get its defaults. */
  #changeRules(): void {
    const [start, goal] = [this.#start, this.#goal];
    const size = start.draft.size();
    const from = start.holds(Draft.start(this.#sent.variant, size)) ? undefined : start.text;
    const to = goal.holds(goal.draft.goal()) ? undefined : goal.text;

    start.load(Draft.start(this.#rules.value, size), from);
    if (!start.isReadable) start.show();
    goal.load(start.draft.goal(), to);
    if (!goal.isReadable || goal.draft.size() !== start.draft.size()) goal.load(start.draft.goal());
    this.#changed();
  }

  #changed(): void {
    this.#submit();
    const typed = { variant: this.#rules.value, from: this.#start.text, to: this.#goal.text };
    writeFragment(solverFragment(this.#asked ?? typed));
  }

  #submit(): void {
    this.#showSizes();
    setText(part(this.#root, "link-fault"), "");
    this.#asked = this.#read();
    if (this.#asked && !this.#isOnBoard(this.#asked)) {
      this.#sent = this.#asked;
      this.#board.setUp(this.#asked);
    }
    this.#answer.show(this.#asked);
  }

  #isOnBoard(problem: Problem): boolean {
    return isSameProblem(problem, this.#sent) && isSameProblem(problem, problemOn(this.#board));
  }

  /** The problem in the editors, if they hold two positions of one size. */
  #read(): Problem | undefined {
    const [start, goal] = [this.#start, this.#goal];
    if (!goal.isReadable) return;
    const sizes = { start: start.draft.size(), goal: goal.draft.size() };
    const sizesDiffer = start.isReadable && sizes.start !== sizes.goal;
    goal.report(sizesDiffer ? t("solver.fault.sizes", sizes) : "");
    if (sizesDiffer || !start.isReadable) return;
    return { variant: this.#rules.value, from: start.draft.text(), to: goal.draft.text() };
  }

  #showSizes(): void {
    const { draft } = this.#start;
    const sizes = Array.from({ length: draft.limit() }, (_, index) => String(index + 1));
    if (this.#size.length !== sizes.length) {
      this.#size.replaceChildren(...sizes.map((text) => create("option", {}, text)));
    }
    this.#size.value = String(draft.size());
  }
}
