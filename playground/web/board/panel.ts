// The drawer under the board: moves, review, records and links. Nothing in it is drawn while it is shut.

import { find } from "../lib/dom";
import { wireSharing } from "./links";
import { wireMoveList } from "./move-list";
import { onAction, part } from "./parts";
import { drawRecords } from "./records";
import { wireReview } from "./review";
import type { Table } from "./table";

export function wirePanel(board: HTMLElement, table: Table): void {
  const panel = part<HTMLDetailsElement>(board, "panel");
  if (!panel) return;
  const review = find(panel, "[data-part=review]");
  const drawList = wireMoveList(find(panel, "[role=listbox]"), table);
  const drawReview = wireReview(board, review, table);
  wireSharing(board, table);

  function draw(): void {
    if (!panel?.open) return;
    drawReview();
    drawRecords(board, table);
    drawList();
  }

  table.listen((cause) => cause === "hand" || draw());
  panel.addEventListener("toggle", draw, { signal: table.signal });
  onAction(board, "review", table.signal, () => {
    panel.open = true;
    draw();
    review.focus({ preventScroll: true });
    review.scrollIntoView({ block: "nearest" });
  });
}
