// The keyboard. The chosen peg is the one with focus, so a screen reader follows along.

import type { Peg } from "wasm:board";
import type { Model } from "./model";
import type { Stage } from "./stage";

/** Controls that use the digit keys themselves. */
const USES_DIGITS = "input:not([type=range]), select";

/** Elements that use the arrow keys themselves. In the drawer they scroll, since the pegs may be out of sight. */
const USES_ARROWS = "input, select, .board-drawer *, .board-sharing *";

export function listenToKeys(board: HTMLElement, stage: Stage, model: Model): void {
  let chosen = 0;

  function choose(index: number): Peg {
    chosen = Math.max(0, Math.min(index, stage.pegs.length - 1));
    const peg = stage.pegs[chosen] as HTMLElement;
    peg.focus({ preventScroll: true });
    return peg.dataset.peg as Peg;
  }

  /** Handles a key. Returns false if the board does not use it. */
  function play(key: string, target: Element): boolean {
    const { lifted } = model.view;
    if (key === "Escape" && (lifted || model.playing)) {
      model.pause();
      model.putBack();
    } else if (/^[1-9]$/.test(key) && Number(key) <= stage.pegs.length && !target.matches(USES_DIGITS)) {
      model.tap(choose(Number(key) - 1));
    } else if (target.matches(USES_ARROWS)) {
      return false;
    } else if (key === "ArrowLeft" || key === "ArrowRight") {
      stage.aim(choose(chosen + (key === "ArrowLeft" ? -1 : 1)));
    } else if (key === "ArrowUp" || key === "ArrowDown") {
      const peg = choose(chosen);
      const fitsHand = key === "ArrowDown" ? lifted : !lifted;
      if (fitsHand) model.tap(peg);
    } else {
      return false;
    }
    return true;
  }

  /** A solution player has no pegs to choose, and its arrows step through the moves. */
  function browse(key: string, target: Element): boolean {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!step || target.matches(USES_ARROWS)) return false;
    model.seek(model.view.moves + step);
    return true;
  }

  // After a hint the arrows start from the disc that it lifted.
  model.listen(() => {
    if (model.hinted && !stage.element.contains(document.activeElement))
      chosen = model.view.pegs.findIndex(({ name }) => name === model.view.lifted);
  });

  const options = { signal: model.signal };
  board.addEventListener(
    "keydown",
    (event) => {
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      if ((model.mode === "player" ? browse : play)(event.key, event.target as Element)) event.preventDefault();
    },
    options,
  );
  stage.element.addEventListener(
    "focusin",
    ({ target }) => {
      chosen = Math.max(0, stage.pegs.indexOf(target as HTMLElement));
      if ((target as Element).matches(":focus-visible")) stage.aim(model.view.pegs[chosen]?.name);
    },
    options,
  );
}
