// The row under a board's controls, and the fetching of the parts that only a later moment needs.

import { solverFragment } from "../lib/boards";
import { findAll, nextTask } from "../lib/dom";
import { withFragment } from "../lib/fragment";
import { loadScript, loadStyles } from "../lib/later";
import { t } from "../lib/strings";
import type { Games } from "./games";
import type { Model } from "./model";
import { button, onAction, part, show } from "./parts";
import { Records } from "./records";

declare global {
  /** Set by entries/board-later.ts. */
  var wireBoardLater: ((board: HTMLElement, games: Games, records: Records) => void) | undefined;
}

export function wireExtras(board: HTMLElement, games: Games): void {
  const { model } = games;
  const { signal } = model;
  const panel = part<HTMLDetailsElement>(board, "panel");
  const hasResult = part(board, "result") !== null;
  // Not a later part, since a win sets its record with no connection too.
  const records = new Records(model, hasResult && games.shelf.saves);
  let loading: Promise<boolean> | undefined;
  // They are on show from the first move, and what was done to them before their script came would be lost.
  const timeline = findAll<HTMLInputElement>(board, ".board-timeline :is(input, select)");
  for (const control of timeline) control.disabled = true;

  async function wire(): Promise<boolean> {
    const parts = [loadScript("board-later"), loadScript("board-words-later"), loadStyles("later")];
    const hasArrived = (await Promise.all(parts)).every(Boolean);
    if (hasArrived && !signal.aborted) {
      globalThis.wireBoardLater?.(board, games, records);
      for (const control of timeline) control.disabled = false;
    }
    return hasArrived;
  }

  /** False if they could not be had. The next call tries again. */
  async function load(): Promise<boolean> {
    loading ??= wire();
    const isLoaded = await loading;
    if (!isLoaded) loading = undefined;
    return isLoaded;
  }

  async function need(): Promise<boolean> {
    if (await load()) return true;
    // On a phone a message takes the place of the line that tells of a win.
    if (model.view.won) model.say(`${t("board.won", { count: model.view.moves })} ${t("board.not_loaded")}`);
    else model.say(t("board.not_loaded"), "refusal");
    return false;
  }

  // At the first touch, so that they are there before a phone can lose its connection.
  for (const type of ["pointerdown", "focusin"]) board.addEventListener(type, load, { signal });
  model.listen((cause) => {
    const { won, length } = model.view;
    const hasBegun = cause === "setup" ? length > 0 : cause === "move" && length === 1;
    if (cause === "move" && won && hasResult) need();
    else if (hasBegun) nextTask().then(load);
  });
  board.querySelector(".board-timeline")?.addEventListener("pointerdown", need, { signal });
  panel?.addEventListener("toggle", need, { signal });
  if (panel?.open) need();

  onAction(board, "share", signal, async () => {
    const opens = Boolean(part(board, "sharing")?.hidden) && (await need());
    show(part(board, "sharing"), opens);
    button(board, "share")?.setAttribute("aria-expanded", `${opens}`);
  });

  wireSolverLink(board, model);
}

function wireSolverLink(board: HTMLElement, model: Model): void {
  const link = part(board, "solver");
  if (!link) return;
  model.listenAfterDisc((cause) => {
    if (cause === "hand") return;
    const { variant, start, position, goal, distance } = model.view;
    const values = solverFragment({ variant, from: distance === 0 ? start : position, to: goal });
    link.setAttribute("href", withFragment(link.getAttribute("href") ?? "", values));
    show(link, model.help);
  });

  const takeHelp = (event: Event) => {
    if (model.view.won) return;
    if (model.mayHelp()) model.markHelped();
    else event.preventDefault();
  };
  // The last two open it in another tab.
  for (const type of ["click", "auxclick", "contextmenu"])
    link.addEventListener(type, takeHelp, { signal: model.signal });
}
