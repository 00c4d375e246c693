// The buttons, the size picker and the timeline's slider.

import { create, setText } from "../lib/dom";
import { readWholeNumber } from "../lib/numbers";
import { t } from "../lib/strings";
import type { View } from "./engine";
import { button, onAction, part } from "./parts";
import type { Table } from "./table";

export function wireControls(board: HTMLElement, table: Table): void {
  wireButtons(board, table);
  wireSizePicker(board, table);
  wireTimeline(board, table);
}

function wireButtons(board: HTMLElement, table: Table): void {
  const back = (view: View) => view.moves > 0;
  const ahead = (view: View) => view.moves < view.length;
  const unsolved = (view: View) => view.distance > 0;
  const actions: Record<string, [act: () => void, isUseful?: (view: View) => boolean]> = {
    first: [() => table.seek(0), back],
    undo: [() => table.seek(table.view.moves - 1), back],
    redo: [() => table.seek(table.view.moves + 1), ahead],
    last: [() => table.seek(table.view.length), ahead],
    replay: [() => table.toggle("replay"), (view) => view.length > 0],
    restart: [() => table.restart()],
    shuffle: [() => table.deal(table.view.discs)],
    hint: [() => table.hint(), unsolved],
    step: [() => table.step(), unsolved],
    solve: [() => table.toggle("solve"), unsolved],
  };
  for (const [name, [act, isUseful]] of Object.entries(actions)) {
    const element = button(board, name);
    onAction(board, name, table.signal, act);
    // A disabled button would drop the focus, and with it the board's keys.
    if (element && isUseful) table.listen(() => element.setAttribute("aria-disabled", `${!isUseful(table.view)}`));
  }
  for (const kind of ["solve", "replay"]) {
    const element = button(board, kind);
    const resting = table.mode === "player" ? "play" : kind;
    table.listen(() => {
      element?.toggleAttribute("data-playing", table.playing === kind);
      setText(element?.querySelector("span") ?? null, t(`board.${table.playing === kind ? "pause" : resting}`));
    });
  }

  const help = part(board, "help");
  const helpButtons = [...(help?.children ?? [])];
  table.listen(() => {
    if (help && help.children.length > 0 !== table.help) help.replaceChildren(...(table.help ? helpButtons : []));
  });
  // The single-file edition may start this very element again.
  table.signal.addEventListener("abort", () => help?.replaceChildren(...helpButtons));
}

function wireSizePicker(board: HTMLElement, table: Table): void {
  const picker = part<HTMLSelectElement>(board, "size");
  if (!picker) return;
  picker.addEventListener("change", () => table.deal(Number(picker.value)), { signal: table.signal });
  table.listen((cause) => {
    if (cause !== "setup") return;
    const { discs, smallest, largest, variant } = table.view;
    const key = variant === "two-colours" ? "board.pairs" : "board.discs";
    const options = [];
    for (let count = Math.min(discs, smallest); count <= largest; count++) {
      options.push(create("option", { value: `${count}` }, t(key, { count })));
    }
    picker.replaceChildren(...options);
    picker.value = `${discs}`;
  });
}

function wireTimeline(board: HTMLElement, table: Table): void {
  const options = { signal: table.signal };
  const slider = part<HTMLInputElement>(board, "slider");
  const field = part<HTMLInputElement>(board, "jump");
  const speed = part<HTMLSelectElement>(board, "speed");
  const readSpeed = () => {
    table.speed = Number(speed?.value ?? 1);
  };
  readSpeed();
  speed?.addEventListener("change", readSpeed, options);
  slider?.addEventListener("input", () => table.seek(slider.valueAsNumber), options);
  field?.addEventListener("focus", () => table.pause(), options);
  const jump = () => {
    const moves = readWholeNumber(field?.value ?? "");
    if (moves !== undefined) table.seek(Number(moves));
  };
  field?.addEventListener("input", jump, options);
  field?.addEventListener("change", () => (field.value = `${table.view.moves}`), options);

  table.listen(() => {
    const { moves, length } = table.view;
    if (field && field !== document.activeElement) field.value = `${moves}`;
    if (!slider) return;
    slider.max = `${length}`;
    slider.value = `${moves}`;
    slider.setAttribute("aria-valuetext", t("board.move_of", { move: moves, length }));
    slider.style.setProperty("--done", `${length && moves / length}`);
  });
}
