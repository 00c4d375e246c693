// Draws the call stack and the call tree of the learner's program at one step.

import { create } from "../lib/dom";
import { t } from "../lib/strings";
import { type Call, callText, type Move, stackAt } from "./trace";

/** The tree is drawn a page of this many steps at a time. */
const PAGE = 200;
/** A deep stack shows only this many calls at each end. */
const STACK_ENDS = 4;
/** Deeper calls are indented no further. */
const DEEPEST_INDENT = 12;

export function drawStack(list: HTMLElement, step: Call | Move | undefined): void {
  const stack = stackAt(step);
  const rows = stack.map((call) => create("li", {}, callText(call)));
  rows.at(-1)?.setAttribute("aria-current", "step");
  const hidden = rows.length - 2 * STACK_ENDS;
  if (hidden > 1)
    rows.splice(STACK_ENDS, hidden, create("li", { class: "lab-gap" }, t("lab.more_calls", { count: hidden })));
  list.replaceChildren(...rows);
}

/** `current` may lie just outside the steps: before the first, or after the last. */
export function drawTree(list: HTMLElement, steps: (Call | Move)[], current: number, illegal: Move | undefined): void {
  const first = Math.floor(Math.max(0, Math.min(current, steps.length - 1)) / PAGE) * PAGE;
  const waiting = new Set<Call | Move>(stackAt(steps[current]));
  const row = (step: Call | Move, offset: number) => {
    const index = first + offset;
    const state = index > current ? "ahead" : waiting.has(step) ? "waiting" : "done";
    const depth = Math.min(stackAt(step.caller).length, DEEPEST_INDENT);
    const attributes = { "data-step": `${index}`, "data-state": state, style: `--depth:${depth}` };
    const item = create(
      "li",
      { ...attributes, "data-kind": step === illegal ? "illegal" : step.kind },
      stepText(step, current),
    );
    if (index === current) item.setAttribute("aria-current", "step");
    return item;
  };
  const rows = steps.slice(first, first + PAGE).map(row);
  list.replaceChildren(...rows);

  // Only the list scrolls, never the page.
  const shown = rows[Math.max(0, Math.min(current - first, rows.length - 1))];
  if (shown) list.scrollTop = shown.offsetTop - list.clientHeight / 2;
}

function stepText(step: Call | Move, current: number): string {
  if (step.kind === "move") return `${step.number}. ${step.from} → ${step.to}`;
  const hasReturned = step.result !== undefined && step.lastStep < current;
  return hasReturned ? `${callText(step)} = ${step.result}` : callText(step);
}
