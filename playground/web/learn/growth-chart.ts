// Fits the growth graph to a number of discs. Each bar is a unit square and each line starts at the floor, so that one
// transform places it and CSS can animate the change.

import { findAll } from "../lib/dom";

export type Scale = "plain" | "log";

/** The size of the plot area. It must match templates/widgets/discovery/growth.html. */
const WIDTH = 320;
const HEIGHT = 192;
const FEWEST_COLUMNS = 8;
/** Lines below this share of the height are hidden, since they would overlap at the bottom of the plot. */
const LOWEST_LINE = 0.02;

export function drawChart(chart: Element, discs: number, scale: Scale): void {
  const bars = findAll<SVGElement>(chart, "[data-count]");
  const size = (value = "0") => (scale === "log" ? Math.log2(Number(value) + 1) : Number(value));
  const top = size(bars[discs - 1]?.dataset.count);
  const column = WIDTH / Math.max(discs, FEWEST_COLUMNS);

  for (const [index, bar] of bars.entries()) {
    const share = index < discs ? size(bar.dataset.count) / top : 0;
    bar.style.transform = `translate(${index * column}px, 0) scale(${column}, ${share * HEIGHT})`;
    bar.toggleAttribute("data-last", index + 1 === discs);
  }
  for (const line of findAll<SVGElement>(chart, "[data-seconds]")) {
    const share = size(line.dataset.seconds) / top;
    line.style.transform = `translate(0, ${-Math.min(share, 1) * HEIGHT}px)`;
    line.style.opacity = share >= LOWEST_LINE && share <= 1 ? "1" : "0";
  }
}
