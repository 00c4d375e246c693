// The link that opens the solver at the board's position. Following it counts as help.

import { solverFragment } from "../lib/boards";
import { withFragment } from "../lib/fragment";
import { optionalPart } from "../lib/parts";
import type { Model } from "./model";
import { show } from "./parts";

export function wireSolverLink(board: HTMLElement, model: Model): void {
  const link = optionalPart(board, "solver");
  if (!link) return;
  model.listen((cause) => {
    if (cause === "hand") return;
    const { variant, start, position, goal, distance } = model.view;
    const values = solverFragment({ variant, from: distance === 0 ? start : position, to: goal });
    link.setAttribute("href", withFragment(link.getAttribute("href") ?? "", values));
    show(link, model.help);
  });

  const takeHelp = (event: Event) => {
    if (model.view.won) return;
    if (model.mayHelp()) model.markHelped();
    else event.preventDefault();
  };
  // The last two open it in another tab.
  for (const type of ["click", "auxclick", "contextmenu"])
    link.addEventListener(type, takeHelp, { signal: model.signal });
}
