// Discs and moves in the page's language. These use the board's strings, so the page must have a board.

import type { BoardMove, Disc } from "./boards";
import { t } from "./strings";

/** `3`, or `red 3`. */
export function discName({ size, colour }: Disc): string {
  return colour ? t(`board.colour.${colour}`, { disc: size }) : `${size}`;
}

/** `3`, or `3r`, as positions are written. */
export function discCode({ size, colour }: Disc): string {
  return `${size}${colour ?? ""}`;
}

/** The placeholder values for a string about a move. */
export function moveBlanks({ disc, colour, from, to }: BoardMove) {
  return { disc: discName({ size: disc, colour }), from, to };
}

export function moveText(move: BoardMove): string {
  return t("board.move", moveBlanks(move));
}
