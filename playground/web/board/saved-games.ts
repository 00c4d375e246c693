// Lists a board's other unfinished games, so that the reader can return to any of them.

import { create } from "../lib/dom";
import { optionalPart } from "../lib/parts";
import { t } from "../lib/strings";
import type { Games } from "./games";
import { show } from "./parts";
import type { SavedGame } from "./shelf";

export function drawSavedGames(board: HTMLElement, games: Games): void {
  const item = (saved: SavedGame) => {
    const button = create("button", { type: "button", class: "button quiet" }, describe(board, saved));
    button.addEventListener("click", () => {
      games.switchTo(saved);
      board.focus();
    });
    return create("li", {}, button);
  };
  const others = games.othersUnderWay();
  const section = optionalPart(board, "saved-games");
  section?.querySelector("ol")?.replaceChildren(...others.map(item));
  show(section, others.length > 0);
}

/** `5 discs · 20 moves`, with the variant's name if it differs from the page's. */
function describe(board: HTMLElement, { variant, discs, from, transcript, shared }: SavedGame): string {
  const rules = optionalPart(board, "rules")?.querySelector(`[data-rules="${CSS.escape(variant)}"]`)?.textContent;
  const backs = transcript.split("-").length - 1;
  const moves = t("board.saved.moves", { count: (transcript.length - backs) / 2 - backs });
  // Only a game of pairs has more letters in a position than its size.
  const size = t(from.length > discs ? "board.pairs" : "board.discs", { count: discs });
  return [rules, size, moves, shared && t("board.saved.shared")].filter(Boolean).join(" · ");
}
