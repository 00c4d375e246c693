// The map of positions: it follows the board, and a point chosen on it sets the board.

import init, { Chart } from "wasm:map";
import { type BoardElement, startedBoard } from "../lib/boards";
import { find, setText } from "../lib/dom";
import { part } from "../lib/parts";
import { t } from "../lib/strings";
import { startEngine } from "../lib/wasm";
import { Widget } from "../lib/widget";
import { wireViewport } from "./map-viewport";
import { pointIn, showPicture } from "./picture";

const ARROWS: Record<string, [right: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** How far from a point a tap may land, in the picture's units: about a fingertip on a phone. */
const REACH = 150;

export class MapElement extends Widget<BoardElement> {
  protected override async load(): Promise<BoardElement> {
    await startEngine(init);
    return startedBoard(this);
  }

  protected start(signal: AbortSignal, board: BoardElement): void {
    wireMap(this, board, signal);
  }
}

function wireMap(root: HTMLElement, board: BoardElement, signal: AbortSignal): void {
  const frame = part(root, "frame");
  const size = part<HTMLSelectElement>(root, "discs");
  const viewport = wireViewport(root, signal);
  let chart: Chart | undefined;
  let charted = 0;

  const draw = () => {
    const { discs, start, position, distance } = board.state;
    if (discs !== charted) {
      chart?.free();
      [chart, charted] = [Chart.of(discs), discs];
      if (chart) showPicture(frame, chart.svg());
      size.value = String(discs);
    }
    const spot = chart?.point(position);
    if (!chart || !spot) return;
    find(frame, ".here").setAttribute("cx", String(spot.x));
    find(frame, ".here").setAttribute("cy", String(spot.y));
    find(frame, ".best").setAttribute("d", chart.shortest(start));
    find(frame, ".trail").setAttribute("d", chart.trace(board.positions()));
    setText(part(root, "where"), t(distance ? "map.where" : "map.arrived", { position, count: distance }));
    viewport.follow(discs);
  };

  const choose = (position: string | undefined) => {
    if (position && position !== board.state.position) board.show(position);
  };
  const tap = (event: MouseEvent) => {
    const [x, y] = pointIn(frame, event);
    const position = chart?.nearest(x, y);
    const spot = position && chart?.point(position);
    if (spot && Math.hypot(spot.x - x, spot.y - y) <= REACH) choose(position);
  };
  const step = (event: KeyboardEvent) => {
    const direction = ARROWS[event.key];
    if (!direction || event.altKey || event.metaKey) return;
    event.preventDefault();
    choose(chart?.neighbour(board.state.position, ...direction));
  };

  frame.tabIndex = 0;
  frame.addEventListener("click", tap, { signal });
  frame.addEventListener("keydown", step, { signal });
  size.addEventListener("change", () => board.setUp({ discs: Number(size.value) }), { signal });
  board.addEventListener("board-change", draw, { signal });
  draw();
}
