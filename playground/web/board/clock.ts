// A game's stopwatch.

export class Clock {
  #banked: number;
  #since: number | undefined;

  constructor(milliseconds = 0) {
    this.#banked = milliseconds;
  }

  get running(): boolean {
    return this.#since !== undefined;
  }

  get milliseconds(): number {
    return Math.round(this.#banked + (this.#since === undefined ? 0 : performance.now() - this.#since));
  }

  start(): void {
    this.#since ??= performance.now();
  }

  stop(): void {
    this.#banked = this.milliseconds;
    this.#since = undefined;
  }
}
