// The drawer under the board: moves, review, records and links. Nothing in it is drawn while it is shut.

import { find } from "../lib/dom";
import { wireSharing } from "./links";
import type { Model } from "./model";
import { wireMoveList } from "./move-list";
import { onAction, part } from "./parts";
import { drawRecords } from "./records";
import { wireReview } from "./review";

export function wirePanel(board: HTMLElement, model: Model): void {
  const panel = part<HTMLDetailsElement>(board, "panel");
  if (!panel) return;
  const review = find(panel, "[data-part=review]");
  const drawList = wireMoveList(find(panel, "[role=listbox]"), model);
  const drawReview = wireReview(board, review, model);
  const drawLinks = wireSharing(board, model);

  function draw(): void {
    if (!panel?.open) return;
    drawReview();
    drawRecords(board, model);
    drawLinks();
    drawList();
  }

  model.listen((cause) => cause === "hand" || draw());
  panel.addEventListener("toggle", draw, { signal: model.signal });
  onAction(board, "review", model.signal, () => {
    panel.open = true;
    draw();
    review.focus({ preventScroll: true });
    review.scrollIntoView({ block: "nearest" });
  });
}
