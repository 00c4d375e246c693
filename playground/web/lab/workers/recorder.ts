// Runs in the worker: records what a program does, checks the limits, and reports to the page.
//
// Exceeding a limit only sends a report. The page then ends the worker, which no `try` in the program can prevent.

import {
  type Ending,
  type Happening,
  type Interruption,
  type Job,
  LIMITS,
  type Limit,
  type Progress,
} from "../protocol";

/** This many events are sent one by one, so they arrive even if the program hangs. The rest go in batches this big. */
const BATCH = 500;
const LONGEST_VALUE = 40;

/** Captured before the program can replace `postMessage`. */
export const send: (progress: Progress) => void = self.postMessage.bind(self);

export class Recorder {
  readonly #job: Job;
  #used = { moves: 0, calls: 0, depth: 0, output: 0 };
  #unsent: Happening[] = [];
  #noted = 0;
  #interruption: Interruption | undefined;
  #isOver = false;
  /** False while the program's top level runs, because its own test calls are not part of the answer. */
  #isAnswering: boolean;

  constructor(job: Job) {
    this.#job = job;
    this.#isAnswering = job.call === undefined;
  }

  beginAnswer(): void {
    this.#isAnswering = true;
    this.#used.moves = 0;
  }

  enter(name: string, values: string[]): void {
    this.#spend("calls", 1);
    this.#spend("depth", 1);
    this.#note({ kind: "call", name, values: values.map(shorten) });
  }

  leave(value?: string): void {
    this.#used.depth -= 1;
    this.#note({ kind: "return", value: value && shorten(value) });
  }

  /** False if the program must be interrupted here. */
  move(values: string[]): boolean {
    const [from = "", to = ""] = values.map((value) => value.toUpperCase());
    const { pegs, haltAt } = this.#job;
    if (values.length !== 2 || !pegs.includes(from) || !pegs.includes(to)) {
      return this.interrupt({ kind: "bad_move", values: values.map(shorten) });
    }
    this.#spend("moves", 1);
    if (!this.#isAnswering) return true;
    this.#note({ kind: "move", from, to });
    return this.#used.moves !== haltAt || this.interrupt({ kind: "halted" });
  }

  print(text: string): void {
    this.#note({ kind: "print", text: text.slice(0, LIMITS.output - this.#used.output) });
    this.#spend("output", text.length);
  }

  /** The caller must then throw, so that the line number can be read from the stack trace. */
  interrupt(reason: Interruption): false {
    this.#interruption ??= reason;
    return false;
  }

  /** Reports the ending. An interruption takes priority, even if the program caught it and went on. */
  end(ending: Ending): void {
    const line = "line" in ending ? ending.line : undefined;
    this.#flush(this.#interruption ? { ...this.#interruption, line } : ending);
    this.#isOver = true;
  }

  #spend(limit: Exclude<Limit, "seconds">, amount: number): void {
    this.#used[limit] += amount;
    if (this.#used[limit] > LIMITS[limit]) this.end({ kind: "stopped", limit });
  }

  #note(happening: Happening): void {
    if (this.#isOver) return;
    this.#unsent.push(happening);
    this.#noted += 1;
    if (this.#noted <= BATCH || this.#unsent.length === BATCH) this.#flush();
  }

  #flush(ending?: Ending): void {
    if (!this.#isOver) send({ happenings: this.#unsent, ending });
    this.#unsent = [];
  }
}

function shorten(value: string): string {
  return value.length > LONGEST_VALUE ? `${value.slice(0, LONGEST_VALUE)}…` : value;
}
