// The timeline's slider, its field and its speed.

import { nextTask } from "../lib/dom";
import { readWholeNumber } from "../lib/numbers";
import { optionalPart } from "../lib/parts";
import { t } from "../lib/strings";
import type { Model } from "./model";

export function wireTimeline(board: HTMLElement, model: Model): void {
  const options = { signal: model.signal };
  const slider = optionalPart<HTMLInputElement>(board, "slider");
  const field = optionalPart<HTMLInputElement>(board, "jump");
  const speed = optionalPart<HTMLSelectElement>(board, "speed");
  const readSpeed = () => {
    model.speed = Number(speed?.value ?? 1);
  };
  readSpeed();
  speed?.addEventListener("change", readSpeed, options);
  // Seek in a new task. A drag's events run inside the frame, and seeking there would be a long task on a slow phone.
  const slide = async () => {
    const moves = slider?.valueAsNumber ?? 0;
    await nextTask();
    model.seek(moves);
  };
  slider?.addEventListener("input", slide, options);
  field?.addEventListener("focus", () => model.pause(), options);
  const jump = () => {
    const moves = readWholeNumber(field?.value ?? "");
    if (moves !== undefined) model.seek(Number(moves));
  };
  field?.addEventListener("input", jump, options);
  field?.addEventListener("change", () => (field.value = `${model.view.moves}`), options);

  model.listen((cause) => {
    if (cause === "hand") return;
    const { moves, length } = model.view;
    if (field && field !== document.activeElement) field.value = `${moves}`;
    if (!slider) return;
    slider.max = `${length}`;
    slider.value = `${moves}`;
    slider.setAttribute("aria-valuetext", t("board.move_of", { move: moves, length }));
    slider.style.setProperty("--done", `${length && moves / length}`);
  });
}
