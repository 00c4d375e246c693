// How other scripts read the bank, mark answers and show problems. `problems.js` is loaded by the page, not imported.
//
//   const problems = await loadProblems();
//   problems.show(this, { key, version: problems.versionForName(code, name, key), mode: "quiz" });

import type { Kind, Marking, PathMarking, Reason } from "wasm:problems";
import type { Rules } from "./lab";
import { decodeMathsFont } from "./maths";
import { loadScript } from "./scripts";
import type { ScriptName } from "./stored-scripts";
import { LoadError } from "./widget";

export type { Kind, PathMarking, Reason };
export type Level = "primary" | "middle" | "advanced" | "university";

export interface Problem {
  key: string;
  /** Plain text, as are `topic` and `unit`. */
  title: string;
  level: Level;
  /** The tag of its language. It is another than the page's if the problem has no translation. */
  language: string;
  /** In the page's language. Empty if it has none. */
  topic: string;
  kind: Kind;
  /** Whether the bank's list and the builder offer it. */
  listed: boolean;
  /** Six characters that change with its values and answers, and never with its wording or language. */
  fingerprint: string;
  /** The number of versions. They are numbered from 0. */
  count: number;
  unit: string;
  /** Lines for working, on paper. */
  lines: number;
  /** Whether paper has a line for the final answer. */
  hasAnswerLine: boolean;
  /** The level of a `pair` problem. */
  pair?: string;
  /** Whether a teacher typed it. */
  isOwn?: boolean;
  /** Set for a lab's task or a path. Its `kind` is then `open`, and its one version is what paper shows. */
  activity?: Activity;
}

export type Activity = {
  /** HTML, for `Problems.html`: the widgets in which a student does it. */
  markup: string;
  /** The scripts of those widgets. */
  scripts: ScriptName[];
} & (
  | { kind: "program"; rules: Rules }
  /** `steps` has the title of each step that has a task. */
  | { kind: "path"; steps: string[] }
);

/** A question that a teacher typed. All its texts are plain. One that a person must mark has no `expected`. */
export interface OwnProblem {
  question: string;
  choices?: string[];
  /** A classic position to show. */
  position?: string;
  /** The right answer, as the engine writes it and as the key shows it. */
  expected?: string;
  answer?: string;
}

/** How the scripts for paper treat a kind of problem. */
export interface KindOnPaper {
  /** Whether the builder offers to check a student's answer, because that is slow to do by eye. */
  hasChecker: boolean;
  /**
   * Where a key for several copies puts the answers: in its table, or below it as one block, a block for each version
   * or a block for each copy.
   */
  keyAnswers: "table" | "together" | "apart" | "by copy";
}

/** A puzzle to solve. */
export interface Puzzle {
  variant: string;
  from: string;
  to: string;
  minimum: number;
  /** Whether only a shortest solution is right. */
  shortest: boolean;
  /** How many boxes its moves get on paper. With none, it asks only for its minimum, and has no board. */
  boxes: number;
  /** HTML: a board to play it on. */
  board: string;
  /** HTML: its picture, for paper. */
  picture: string;
}

/** One version of a problem. Its texts are HTML, for `Problems.html`, and empty where the author wrote none. */
export interface Version {
  statement: string;
  choices: string[];
  hints: string[];
  solution: string;
  guide: string;
  /** The final answer, short enough for a table. Empty for an open problem. */
  answer: string;
  /** The replies to likely wrong answers. `expected` is the wrong answer, in the engine's format. */
  replies: { expected: string; html: string }[];
  /** The right answer, as the engine writes it. */
  expected: string;
  /** The values that the problem's `vary` generated, by name. */
  values: Record<string, string>;
  /** One for a `moves` problem, and two for a `pair`. */
  puzzles: Puzzle[];
}

export interface Verdict extends Marking {
  /** HTML: the author's reply to this wrong answer. */
  reply?: string;
}

/** All that a reader has done on one version. It is plain JSON, for the caller to store. */
export interface ProblemState {
  /** What the field holds, checked or not. */
  draft: string;
  /** The first and the last attempt, as `Verdict.tidy`. Empty until there is one. */
  first: string;
  last: string;
  attempts: number;
  /** How many hints were opened. */
  hints: number;
  /** Whether the solution was opened. */
  solution: boolean;
  /** Whether the last attempt came before that. */
  answeredFirst?: boolean;
  /** Whether the last attempt was right. Always false in a quiz. */
  right: boolean;
  /** Unfinished answers that were replaced by a restart or another version. The first is the next to restore. */
  replaced?: Replaced[];
}

export interface Replaced {
  version: number;
  state: ProblemState;
}

export interface ShowOptions {
  key: string;
  version: number;
  /** A quiz takes the answer, and gives no verdict, hints or solution. */
  mode: "practice" | "quiz";
  state?: ProblemState | undefined;
  /** A heading above the statement, and its level. There is none unless it is given. */
  title?: string | undefined;
  titleLevel?: 2 | 3 | 4;
  /** Whether to offer another version. */
  another?: boolean;
  /** Whether the reader marks their own open answer, once they have seen its guide. */
  asksIfDone?: boolean;
}

export interface ProblemView {
  /** The `[data-problem]`. */
  readonly element: HTMLElement;
  readonly state: ProblemState;
  /** Makes what the field shows the last answer, and opens no help. False if that cannot be read, and is kept as typed. */
  submit(): boolean;
}

export interface ProblemChange {
  key: string;
  version: number;
  /** `resume` is sent once, as the problem appears. */
  cause: "resume" | "draft" | "attempt" | "hint" | "solution" | "version" | "done";
  state: ProblemState;
  /** Set only for an attempt in practice mode. */
  verdict?: Verdict | undefined;
}

/** What is stored for a problem that the `problems` widget showed. */
export interface Progress {
  fingerprint: string;
  version: number;
  state: ProblemState;
  /** Whether any version was answered correctly, or the reader said that an open answer covers its guide. */
  done: boolean;
}

export interface Problems {
  /** Sorted by level, topic and order. A page with only `problems` widgets has only the problems that they show. */
  readonly all: readonly Problem[];
  /** Each path, and each task of each lab. Only the whole bank has them. */
  readonly activities: readonly Problem[];
  readonly kinds: Record<Kind, KindOnPaper>;
  find(key: string): Problem | undefined;
  /** Makes a teacher's question a problem like the others, for as long as the page is open. Returns its key. */
  adopt(own: OwnProblem, lines?: number): string;
  /** The number that a teacher typed, as the engine writes it. Undefined if it is not a number. */
  expectedNumber(typed: string): string | undefined;
  /** This method, and the others that take a key, throw if `find` does not know the key. */
  version(key: string, index: number): Version;
  /** A version's text as nodes, with links and pictures that work from this page. */
  html(text: string): DocumentFragment;
  mark(key: string, index: number, typed: string): Verdict;
  /** Undefined if `answer` is not that of a path with this many steps. */
  markPath(steps: number, answer: string): PathMarking | undefined;
  /** The verdict as a sentence for the reader. */
  explain(verdict: Verdict): string;
  /** The version that a copy gets. Copies count from 1. A pair of puzzles also depends on the spaces and signs in `code`. */
  versionForCopy(code: string, copy: number, key: string): number;
  versionForName(code: string, name: string, key: string): number;
  /** Normalises a class code, so that `7B`, `7 b` and `7ºB` are equal. */
  classCode(text: string): string;
  /** Normalises a name, so that `José  Silva` and `jose silva` are equal. */
  nameKey(text: string): string;
  /** One fingerprint for these problems, in this order. For a key that the bank lacks, the key itself is used. */
  fingerprint(keys: readonly string[]): string;
  /** Evaluates a reader's formula at `n`, as `7` or `7/2`. Undefined if it cannot be parsed or has no value there. */
  formulaAt(formula: string, n: number): string | undefined;
  /** Puts a problem at the end of `host`. It stores nothing. */
  show(host: HTMLElement, options: ShowOptions): ProblemView;
  /** The boxes that a problem shows for an opened hint, and for the answer with its solution and guide. */
  hintBox(version: Version, index: number): HTMLElement;
  solutionBox(version: Version): HTMLElement;
  isState(value: unknown): value is ProblemState;
  readonly progress: {
    /** `reader` is the element that asks, since homework keeps its own. */
    read(key: string, reader?: Element): Progress | undefined;
    /** Also resets any of those problems that are on the page. */
    erase(keys: readonly string[]): void;
  };
}

declare global {
  interface HTMLElementEventMap {
    /** Bubbles from a `[data-problem]`. */
    "problem-change": CustomEvent<ProblemChange>;
  }
}

/** The problems that the page holds, once their engine has started. It throws if that cannot start. */
export async function loadProblems(): Promise<Problems> {
  const element: CustomElementConstructor & { loadApi?(): Promise<Problems> } =
    await customElements.whenDefined("hanoi-problems");
  if (!element.loadApi) throw new LoadError("failed");
  return element.loadApi();
}

/** Like `loadProblems`, but with the whole bank, for a widget that may show any problem. */
export async function loadBank(): Promise<Problems> {
  // Wait for the font too, because the builder measures questions and a late font would change their heights.
  const [problems] = await Promise.all([loadProblems(), loadScript("problem-bank.js"), decodeMathsFont()]);
  return problems;
}

/** `(a)` for choice 1, as the key and the solution name it. */
export function choiceLetter(number: number): string {
  return `(${String.fromCharCode(96 + number)})`;
}

/** `a)` for the first puzzle of a pair. */
export function puzzleLetter(index: number): string {
  return `${String.fromCharCode(97 + index)})`;
}

/** What separates the two halves of the answer to a pair, as in the engine. */
export const PAIR_SEPARATOR = ";";

/** HTML: the statement, with a picture of each puzzle. */
export function withPictures({ statement, puzzles }: Version): string {
  return statement + puzzles.map(({ picture }) => picture).join("");
}
