// Pictures drawn by the engine.

import { find } from "../lib/dom";

/** `svg` must come from the engine, whose markup never contains user input. */
export function showPicture(frame: Element, svg: string): void {
  frame.innerHTML = svg;
}

/** Where a pointer is, in the units of the picture inside `frame`. */
export function pointIn(frame: Element, { clientX, clientY }: MouseEvent): [x: number, y: number] {
  const toPicture = find<SVGSVGElement>(frame, "svg").getScreenCTM()?.inverse();
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toPicture);
  return [Math.round(x), Math.round(y)];
}
