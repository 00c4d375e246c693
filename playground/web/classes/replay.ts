// Replays a student's moves on a board. The board is created only when its `<details>` is opened.

import { type BoardElement, movesIn, type PegPair, playFromStart, startedBoard, whenIdle } from "../lib/boards";
import { create, setText } from "../lib/dom";
import { part } from "../lib/parts";
import type { Puzzle } from "../lib/problems";
import { t } from "../lib/strings";

const BEAT_MILLISECONDS = 700;

export function replay({ variant, from, to }: Puzzle, tidy: string, widget: Element): HTMLElement {
  const fold = create("details", { class: "replay" }, create("summary", {}, t("homework.review.replay")));
  const open = async () => {
    fold.append(part<HTMLTemplateElement>(widget, "replay").content.cloneNode(true));
    // A board that fails to start shows its own error.
    const board = await startedBoard(fold).catch(() => undefined);
    if (!board) return;
    board.setUp({ variant, from, to });
    await whenIdle(board);
    wireSteps(fold, board, playFromStart(board, movesIn(tidy)));
  };
  fold.addEventListener("toggle", open, { once: true });
  return fold;
}

function wireSteps(fold: HTMLElement, board: BoardElement, moves: PegPair[]): void {
  const slider = part<HTMLInputElement>(fold, "replay-slider");
  const button = part(fold, "replay-play");
  let timer: number | undefined;

  function show(number: number): void {
    const move = moves[number - 1]?.join(" → ");
    const words = move ? t("homework.review.move", { number, count: moves.length, move }) : t("homework.review.start");
    board.seek(number);
    slider.value = `${number}`;
    slider.setAttribute("aria-valuetext", words);
    setText(part(fold, "replay-words"), words);
  }

  function pause(): void {
    clearInterval(timer);
    timer = undefined;
    setText(button, t("homework.review.play"));
  }

  function advance(): void {
    show(Math.min(slider.valueAsNumber + 1, moves.length));
    if (slider.valueAsNumber === moves.length || !fold.isConnected) pause();
  }

  function toggle(): void {
    if (timer !== undefined) {
      pause();
      return;
    }
    if (slider.valueAsNumber === moves.length) show(0);
    timer = setInterval(advance, BEAT_MILLISECONDS);
    setText(button, t("homework.review.pause"));
  }

  slider.max = `${moves.length}`;
  slider.addEventListener("input", () => {
    pause();
    show(slider.valueAsNumber);
  });
  button.addEventListener("click", toggle);
  show(0);
}
