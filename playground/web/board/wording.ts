// Puts positions and moves into the page's language.

import { discName } from "../lib/notation";
import { t } from "../lib/strings";
import type { View } from "./engine";

export const LETTERS = "ABCD";

/** The engine's name for the disc at the top of `peg`, or no text. */
export function topOf(view: View, peg: string | undefined): string {
  return (peg && view.stacks[LETTERS.indexOf(peg)]?.at(-1)) || "";
}

export function topDisc(view: View, peg: string): string {
  return discName(topOf(view, peg));
}

/** What a screen reader says of a peg. */
export function describePeg(view: View, index: number): string {
  const [peg, stack] = [LETTERS.charAt(index), view.stacks[index] ?? []];
  const parts = [
    stack.length > 0
      ? t("board.peg.holds", { peg, count: stack.length, discs: listed(stack) })
      : t("board.peg.empty", { peg }),
    view.lifted === peg ? t("board.peg.lifted", { disc: topDisc(view, peg) }) : "",
    view.targets.includes(peg) ? t("board.peg.target") : "",
    // A tower's goal is in the opening words, but any other has to be told peg by peg.
    goalPeg(view) || !view.goalStacks[index]?.length
      ? ""
      : t("board.peg.goal", { discs: listed(view.goalStacks[index]) }),
  ];
  return parts.filter(Boolean).join(" ");
}

/** The words under a peg that say what belongs on it in the end. */
export function goalCaption(view: View, index: number): string {
  const stack = view.goalStacks[index] ?? [];
  if (stack.length === 0) return "";
  if (goalPeg(view)) return t("board.goal.tower");
  if (isSorted(view)) return t(`board.goal.${stack[0]?.slice(-1)}`);
  // A longer list leaves no room for the word on a phone.
  return stack.length > 3 ? stack.join(" ") : t("board.goal.discs", { discs: stack.join(" ") });
}

/** What to do, shown until the first move. */
export function openingWords(view: View): string {
  const peg = goalPeg(view);
  const task = peg ? t("board.task.tower", { peg }) : t(isSorted(view) ? "board.task.colours" : "board.task.other");
  // The longer task and the usual rule would not fit in two lines of a phone.
  return !peg && view.variant === "classic" ? task : `${task} ${t(`board.rule.${view.variant}`)}`;
}

function listed(stack: string[]): string {
  return stack.map(discName).join(", ");
}

/** The peg that every disc should reach, if there is one. */
function goalPeg({ goalStacks }: View): string | undefined {
  const used = goalStacks.flatMap((stack, index) => (stack.length > 0 ? LETTERS.charAt(index) : []));
  return used.length === 1 ? used[0] : undefined;
}

/** Whether the goal is two towers, each of one colour. */
function isSorted({ goalStacks }: View): boolean {
  const towers = goalStacks.filter((stack) => stack.length > 0);
  return towers.length === 2 && towers.every((stack) => /^((\d+r)+|(\d+b)+)$/.test(stack.join("")));
}
