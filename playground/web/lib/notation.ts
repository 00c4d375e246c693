// Discs and moves in the page's language. The page must have a board, whose strings these are.

import type { BoardMove } from "./boards";
import { t } from "./strings";

/** `3`, or `red 3` for the disc named `3r`. */
export function discName(name: string): string {
  return /\D/.test(name) ? t(`board.colour.${name.slice(-1)}`, { disc: name.slice(0, -1) }) : name;
}

export function moveText({ disc, from, to }: BoardMove): string {
  return t("board.move", { disc, from, to });
}
