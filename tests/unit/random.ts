// Seeded inputs for property tests. A failure names its seed, and the same seed gives the same input.

import type { Assignment } from "../../playground/web/classes/assignment";
import { chooser } from "../browser/support/chance";

/** Characters that mean something in a link, in JSON or in a chat, and some that take several bytes. */
const CHARACTERS = [...'aZ7çã🙂 \n"\\,&=#%+?/~*_>|[]-'];

export class Random {
  readonly pick: ReturnType<typeof chooser>;

  constructor(seed: number) {
    this.pick = chooser(seed);
  }

  integer(least: number, most: number): number {
    return least + this.pick([...Array(most - least + 1).keys()]);
  }

  list<Item>(least: number, most: number, make: (index: number) => Item): Item[] {
    return Array.from({ length: this.integer(least, most) }, (_, index) => make(index));
  }

  /** It is never empty, and has no space at either end. */
  text(): string {
    return (
      this.list(1, 15, () => this.pick(CHARACTERS))
        .join("")
        .trim() || "x"
    );
  }

  assignment(): Assignment {
    const line = () => this.text().replaceAll("\n", "-");
    const item = (index: number) =>
      this.pick([
        { key: `problems/p${index}` },
        { key: `own/p${index}` },
        { question: this.text() },
        { question: this.text(), position: "BACA" },
        { question: this.text(), expected: "fraction -25/2", answer: line() },
        { question: this.text(), choices: [line(), line()], expected: "choice 2 2", answer: "(b)" },
      ]);
    const mode = this.pick<Assignment["mode"]>(["practice", "quiz"]);
    const code = this.text();
    const className = this.pick([code, "", this.text()]);
    return { items: this.list(1, 6, item), code, className, title: this.pick(["", this.text()]), mode };
  }
}

export function forEachSeed(check: (random: Random) => void): void {
  for (let seed = 1; seed <= 200; seed++) {
    try {
      check(new Random(seed));
    } catch (cause) {
      throw new Error(`It fails with seed ${seed}.`, { cause });
    }
  }
}
