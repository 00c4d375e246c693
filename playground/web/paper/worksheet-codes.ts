// QR codes that open a sheet's puzzles on the board.

import { findAll } from "../lib/dom";
import { withFragment } from "../lib/fragment";
import { drawCode } from "../lib/qr";

/** Fills the sheet's code slots, which the template has only when the site knows its own address. */
export function drawCodes(sheet: HTMLElement): void {
  const positions = sheet.dataset.puzzles?.split(" ") ?? [];
  for (const [index, slot] of findAll<SVGSVGElement>(sheet, "svg[data-qr]").entries()) {
    drawCode(slot, withFragment(slot.dataset.qr ?? "", { from: positions[index], help: "off" }));
  }
}
