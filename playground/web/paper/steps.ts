// Work that is done in slices, so that the page stays responsive, or all at once when a print cannot wait.

import { nextTask } from "../lib/dom";

/** It yields between slices. A promise that it yields is worth waiting for, but is not essential. */
export type Steps<Result> = Generator<Promise<unknown> | undefined, Result, undefined>;

/** Runs one job at a time. */
export class Runner {
  #steps: Steps<void> | undefined;

  /** Drops the current job, and starts this one after `pause` milliseconds. */
  async start(steps: Steps<void>, pause: number): Promise<void> {
    this.stop();
    this.#steps = steps;
    await new Promise((resolve) => setTimeout(resolve, pause));
    while (this.#steps === steps) {
      const step = steps.next();
      if (step.done) return;
      await (step.value ?? nextTask());
    }
  }

  finish(): void {
    while (this.#steps?.next().done === false);
  }

  stop(): void {
    this.#steps?.return();
    this.#steps = undefined;
  }
}
