// The drawer under the board: moves, review, other games and records. Nothing in it is drawn while it is shut.

import { create, find } from "../lib/dom";
import { confirmErase } from "../lib/storage/page";
import { formatClock, formatNumber, t } from "../lib/strings";
import type { Games } from "./games";
import type { Model } from "./model";
import { wireMoveList } from "./move-list";
import { onAction, ownSetup, part, show } from "./parts";
import type { Records } from "./records";
import { wireReview } from "./review";
import { drawSavedGames } from "./saved-games";

declare global {
  /** Its markup. src/render/board_words.rs writes the script that sets this. */
  var boardDrawer: string;
}

export function wireDrawer(board: HTMLElement, games: Games, records: Records): void {
  const panel = part<HTMLDetailsElement>(board, "panel");
  if (!panel) return;
  const { model } = games;
  build(board, panel);
  const drawList = wireMoveList(find(panel, "[role=listbox]"), model);
  const drawReview = wireReview(board, find(panel, "[data-part=review]"), model);

  const draw = () => {
    if (!panel.open) return;
    drawReview();
    drawRecords(board, model, records);
    drawSavedGames(board, games);
    drawList();
  };

  model.listen((cause) => {
    if (cause !== "hand") draw();
  });
  panel.addEventListener("toggle", draw, { signal: model.signal });

  onAction(board, "review", model.signal, () => {
    panel.open = true;
    draw();
    part(board, "review")?.focus({ preventScroll: true });
    part(board, "review")?.scrollIntoView({ block: "nearest" });
  });
  onAction(board, "erase", model.signal, () => erase(board, games, records));
}

function build({ dataset }: HTMLElement, panel: HTMLElement): void {
  // A page saved by the browser has one already.
  panel.querySelector(".board-drawer")?.remove();
  panel.insertAdjacentHTML("beforeend", globalThis.boardDrawer);
  // Only the usual puzzles set records, and a full board can deal one.
  if (!("standard" in dataset) && dataset.mode !== "full") part(panel, "record-list")?.remove();
}

function erase(board: HTMLElement, games: Games, records: Records): void {
  const counts = { games: games.shelf.count, records: records.count };
  const items = (["games", "records"] as const).map(
    (kind) => counts[kind] > 0 && t(`board.saved.${kind}`, { count: counts[kind] }),
  );
  if (!confirmErase(t("board.confirm_erase"), items)) return;
  const { model } = games;
  const { variant, start: from, goal: to } = model.view;
  // A fixed board's puzzle may be a script's choice.
  games.open(model.mode === "fixed" ? { variant, from, to } : ownSetup(board), () => ({}));
  games.shelf.erase();
  records.erase();
  model.say(t("board.erased"));
}

function drawRecords(board: HTMLElement, { view }: Model, records: Records): void {
  const rows = [];
  for (let discs = 1; discs <= view.largest; discs++) {
    const best = records.ofSize(discs);
    if (!best) continue;
    const [moves, takenBack, milliseconds] = best;
    const figures = [formatNumber(moves), formatNumber(takenBack), formatClock(milliseconds)];
    const cells = figures.map((figure) => create("td", {}, figure));
    rows.push(create("tr", {}, create("th", { scope: "row" }, `${discs}`), ...cells));
  }
  const table = part(board, "records");
  table?.querySelector("tbody")?.replaceChildren(...rows);
  show(table, rows.length > 0);
  show(part(board, "no-records"), rows.length === 0);
}
