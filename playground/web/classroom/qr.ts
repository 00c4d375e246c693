// QR codes that open a sheet's puzzles on the board.

import { encode } from "uqr";
import { findAll } from "../lib/dom";
import { withFragment } from "../lib/fragment";

/** Fills the sheet's code slots, which the template has only when the site knows its own address. */
export function drawCodes(sheet: HTMLElement): void {
  const positions = sheet.dataset.puzzles?.split(" ") ?? [];
  for (const [index, slot] of findAll<SVGSVGElement>(sheet, "svg[data-qr]").entries()) {
    const address = withFragment(slot.dataset.qr ?? "", { from: positions[index], help: "off" });
    // The least error correction gives the largest squares, which is what survives a photocopier.
    const { data, size } = encode(address, { ecc: "L", boostEcc: true, border: 0 });
    const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
    slot.setAttribute("viewBox", `0 0 ${size} ${size}`);
    slot.firstElementChild?.setAttribute("d", squares.join(""));
  }
}
