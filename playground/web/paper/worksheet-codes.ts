// QR codes that open a sheet's puzzles on the board.

import { findAll } from "../lib/dom";
import { withFragment } from "../lib/fragment";
import { drawCode } from "../lib/qr";

/** Fills the sheet's QR code slots. The template has them only when the site's public URL is set. */
export function drawCodes(sheet: HTMLElement): void {
  const positions = sheet.dataset.puzzles?.split(" ") ?? [];
  for (const [index, slot] of findAll<SVGSVGElement>(sheet, "svg[data-qr]").entries()) {
    drawCode(slot, withFragment(slot.dataset.qr ?? "", { from: positions[index], help: "off" }));
  }
}
