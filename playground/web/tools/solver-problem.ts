// A question for the solver, as text.

import type { BoardElement } from "../lib/boards";

export interface Problem {
  variant: string;
  from: string;
  to: string;
}

export function problemOn({ state }: BoardElement): Problem {
  return { variant: state.variant, from: state.start, to: state.goal };
}

export function isSameProblem(one: Problem, other: Problem): boolean {
  return one.variant === other.variant && one.from === other.from && one.to === other.to;
}
