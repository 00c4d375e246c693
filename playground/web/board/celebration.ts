// The win animation: the discs hop, and a perfect game throws confetti.

import { create, find, findAll, prefersReducedMotion } from "../lib/dom";
import { optionalPart, part } from "../lib/parts";
import type { Model } from "./model";

/** The time that the last disc takes to land. */
const LANDING_MILLISECONDS = 300;
const CONFETTI = 48;

export function wireCelebration(board: HTMLElement, model: Model): void {
  model.listen((cause) => {
    if (cause !== "move" || !model.view.won || prefersReducedMotion()) return;
    hop(board);
    // A board with no result card gets no confetti, since it never reveals the minimum.
    if (optionalPart(board, "result")?.hasAttribute("data-perfect")) throwConfetti(part(board, "tabletop"));
  });
}

function hop(board: HTMLElement): void {
  const discs = findAll(part(board, "pieces"), ":scope > span");
  const top = Math.max(...discs.map((disc) => Number(disc.dataset.level)));
  for (const disc of discs) {
    const level = Number(disc.dataset.level);
    // The higher a disc lies, the higher it goes, so the tower opens like an accordion.
    const height = (110 * (level + 1)) / (top + 1);
    const translate = ["0", `0 ${-height}%`, "0", `0 ${-height / 4}%`, "0"];
    const keyframes = { translate, offset: [0, 0.35, 0.7, 0.85, 1], easing: ["ease-out", "ease-in"] };
    find(disc, "b").animate(keyframes, { duration: 700, delay: LANDING_MILLISECONDS });
  }
}

function throwConfetti(table: HTMLElement): void {
  const shower = create("div", { class: "board-confetti", "aria-hidden": "true" });
  const between = (least: number, most: number) => least + Math.random() * (most - least);
  table.append(shower);
  const flights = Array.from({ length: CONFETTI }, (_, index) => {
    const piece = shower.appendChild(create("i", { "data-size": `${(index % 7) + 1}` }));
    const across = between(2, 98);
    const keyframes = {
      left: ["50%", `${(across * 3 + 50) / 4}%`, `${across}%`],
      top: ["80%", `${between(0, 35)}%`, "100%"],
      rotate: ["0deg", `${between(-720, 720)}deg`],
      opacity: [1, 1, 1, 0],
      easing: ["ease-out", "ease-in"],
    };
    return piece.animate(keyframes, { duration: between(1400, 2200), delay: LANDING_MILLISECONDS }).finished;
  });
  Promise.allSettled(flights).then(() => shower.remove());
}
