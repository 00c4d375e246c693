// The card that a win brings up.

import { create, setText } from "../lib/dom";
import { formatClock, t } from "../lib/strings";
import type { Model } from "./model";
import { button, onAction, part, show } from "./parts";
import { bestResult, offerRecord } from "./records";

export function wireResult(board: HTMLElement, model: Model): void {
  const card = part(board, "result");
  if (!card) return;
  let isRecord = false;
  onAction(board, "next", model.signal, () => model.deal(model.view.discs + 1));

  model.listen((cause) => {
    const { view, clock } = model;
    if (cause === "move" || cause === "setup") isRecord = cause === "move" && view.won && offerRecord(model);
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
      isRecord ? t("board.result.record") : recordWords(model),
    ];
    part(card, "summary")?.replaceChildren(...lines.filter(Boolean).map((line) => create("li", {}, line)));
    show(button(card, "next"), view.discs < view.largest);
  });
}

function recordWords(model: Model): string {
  if (model.view.helped && model.view.standard) return t("board.result.no_record");
  const best = bestResult(model);
  return best ? t("board.result.best", { count: best[0], time: formatClock(best[2]) }) : "";
}
