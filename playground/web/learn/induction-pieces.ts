// Slides the induction step's two pieces over the pegs. Each is a whole diagram, drawn with the piece on peg A.

import type { Peg, Piece, PieceView } from "wasm:lessons";
import { find, findAll } from "../lib/dom";

export const PEGS: Peg[] = ["A", "B", "C"];

/** Space between a lifted piece and the top of the pegs, in the diagram's units. */
const CLEARANCE = 4;

/** `layers` holds one SVG of the bare pegs, then one for each piece. Offsets are set as percentages of their size. */
export function placePieces(layers: HTMLElement, pieces: PieceView[], lifted: Piece | undefined): void {
  const [stand, ...cutouts] = findAll<SVGSVGElement>(layers, "svg");
  if (!stand) return;
  const { width, height } = stand.viewBox.baseVal;
  const centres = findAll(stand, ".letters text").map((letter) => Number(letter.getAttribute("x")));
  const bottomDisc = find<SVGRectElement>(layers, "rect");
  const thickness = bottomDisc.height.baseVal.value;
  const floor = bottomDisc.y.baseVal.value + thickness;

  for (const [index, { name, peg }] of pieces.entries()) {
    const cutout = cutouts[index];
    if (!cutout) continue;
    const across = (centres[PEGS.indexOf(peg)] ?? 0) - (centres[0] ?? 0);
    const below = pieces.slice(0, index).filter((other) => other.peg === peg).length;
    const up = name === lifted ? floor + CLEARANCE : below * thickness;
    // A piece that changes peg moves across before it moves down.
    cutout.classList.toggle("crossing", (cutout.dataset.on ?? peg) !== peg);
    cutout.dataset.on = peg;
    cutout.classList.toggle("lifted", name === lifted);
    cutout.style.setProperty("--across", `${(100 * across) / width}%`);
    cutout.style.transform = `translateY(${(-100 * up) / height}%)`;
  }
}
