// <hanoi-recursion>: the recursive algorithm a line at a time, with its stack and its tree of calls.

import { callTree, type Frame, type Moment, moments } from "wasm:lessons";
import { create, findAll } from "../lib/dom";
import { onPress, part, setEnabled } from "../lib/parts";
import { t } from "../lib/strings";
import { setCurrent } from "./lesson";
import { SteppedLesson } from "./stepped-lesson";

export class Recursion extends SteppedLesson<Moment> {
  protected override listen(): void {
    super.listen();
    onPress(part(this, "skip"), () => this.goTo(this.#nextMove()), this.signal);
  }

  protected stepsFor(discs: number): Moment[] {
    return moments(discs);
  }

  protected draw({ stack, moves }: Moment): void {
    const running = stack.at(-1);
    for (const [index, line] of findAll(part(this, "code"), "li").entries()) {
      setCurrent(line, index + 1 === running?.line);
    }
    // Always draw enough rows for the deepest stack, so that the layout does not shift as the stack changes.
    const rows = Array.from({ length: this.discs + 1 }, (_, depth) => stackRow(stack[depth], running));
    part(this, "stack").replaceChildren(...rows);
    part(this, "tree").innerHTML = callTree(this.discs, this.index);
    setEnabled(part(this, "skip"), this.index < this.last);
    this.say(running ? narrate(running, moves) : t("lessons.recursion.done", { count: moves }));
  }

  /** The next step that moves a disc, or else the last. */
  #nextMove(): number {
    const made = this.steps[this.index]?.moves ?? 0;
    const next = this.steps.findIndex(({ moves }) => moves > made);
    return next < 0 ? this.last : next;
  }
}

function narrate(frame: Frame, moves: number): string {
  const { event, n } = frame;
  if (event !== "clear" && event !== "rebuild" && event !== "enter") {
    return t(`lessons.recursion.${event}`, { ...frame, move: moves });
  }
  const count = event === "enter" ? n : n - 1;
  return t(count === 0 ? `lessons.recursion.${event}_none` : `lessons.recursion.${event}`, { ...frame, count });
}

function stackRow(frame: Frame | undefined, running: Frame | undefined): HTMLElement {
  if (!frame) return create("tr", { "aria-hidden": "true" }, create("td", { colspan: "5" }));
  const cells = [frame.n, frame.from, frame.to, frame.via, frame.line].map((value) => create("td", {}, String(value)));
  return create("tr", frame === running ? { "aria-current": "step" } : {}, ...cells);
}
