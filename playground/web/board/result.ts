// The card that a win brings up.

import { create, setText } from "../lib/dom";
import { formatClock, t } from "../lib/strings";
import { button, onAction, part, show } from "./parts";
import { bestResult, offerRecord } from "./records";
import type { Table } from "./table";

export function wireResult(board: HTMLElement, table: Table): void {
  const card = part(board, "result");
  if (!card) return;
  let isRecord = false;
  onAction(board, "next", table.signal, () => table.deal(table.view.discs + 1));

  table.listen((cause) => {
    const { view, clock } = table;
    if (cause === "move" || cause === "setup") isRecord = cause === "move" && view.won && offerRecord(table);
    // The focus would be lost with the card, and the board's keys with it.
    if (!view.won && card.contains(document.activeElement)) board.focus({ preventScroll: true });
    show(card, view.won);
    if (!view.won) return;
    card.toggleAttribute("data-perfect", view.perfect);
    setText(part(card, "verdict"), t(`board.result.${view.perfect ? "perfect" : view.helped ? "helped" : "solved"}`));
    const lines = [
      t("board.result.moves", { count: view.moves, time: formatClock(clock.milliseconds) }),
      view.wasted > 0
        ? t("board.result.over", { count: view.wasted, optimum: view.optimum })
        : t("board.result.minimum"),
      view.undone > 0 ? t("board.result.taken_back", { count: view.undone }) : "",
      isRecord ? t("board.result.record") : recordWords(table),
    ];
    part(card, "summary")?.replaceChildren(...lines.filter(Boolean).map((line) => create("li", {}, line)));
    show(button(card, "next"), view.discs < view.largest);
  });
}

function recordWords(table: Table): string {
  if (table.view.helped && table.view.standard) return t("board.result.no_record");
  const best = bestResult(table);
  return best ? t("board.result.best", { count: best[0], time: formatClock(best[2]) }) : "";
}
