// The review's plot of the distance to the goal. The template holds its empty paths, in a square of 1,000 units.

import { find } from "../lib/dom";

/** More points than this cannot be told apart. */
const MOST_POINTS = 400;

export function plot(chart: Element, distances: number[], mistakes: number[], detours: number[]): number {
  const length = distances.length - 1;
  const highest = distances.reduce((most, distance) => Math.max(most, distance), 1);
  const at = (move: number, distance = distances[move] ?? 0) =>
    `${((1000 * move) / length).toFixed(1)} ${(1000 - (1000 * distance) / highest).toFixed(1)}`;
  const draw = (name: string, path: string) => find(chart, `[data-line=${name}]`).setAttribute("d", path);
  const stride = Math.ceil(length / MOST_POINTS);
  /** Keeps one of `moves` in each stride, since closer marks would overlap. */
  const thinned = (moves: Iterable<number>) => [
    ...new Map([...moves].map((move) => [Math.floor(move / stride), move])).values(),
  ];

  const points = [];
  for (let move = 0; move < length; move += stride) points.push(at(move));
  const line = `M${points.join("L")}L${at(length)}`;
  draw("game", line);
  draw("area", `${line}H0Z`);
  draw("ideal", `M${at(0)}L${at(distances[0] ?? 0, 0)}`);
  draw(
    "mistakes",
    thinned(mistakes)
      .map((index) => `M${at(index + 1)}h0`)
      .join(""),
  );
  draw(
    "detours",
    thinned(detours)
      .map((move) => `M${at(move, 0)}v-70`)
      .join(""),
  );
  return highest;
}

/** Marks the present position, as a fraction of the game. */
export function plotCursor(chart: Element, fraction: number): void {
  find(chart, "[data-line=cursor]").setAttribute("d", `M${1000 * fraction} 0V1000`);
}
