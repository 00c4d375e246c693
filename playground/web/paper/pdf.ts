// "Save as PDF" goes through the browser's print window, which names the file after the page's title.

import { find } from "../lib/dom";
import { fileStem } from "../lib/export";
import { onPress, part } from "../lib/parts";

/** Wires the PDF button of a `.print-choice` in `root`, and sets the file name for anything printed from it. */
export function offerPdf(root: HTMLElement, name: () => string, signal: AbortSignal): void {
  const print = () => find(root, "[data-print]").click();
  onPress(part(root, "save-pdf"), print, signal);
  whilePrinting(root, signal, () => {
    const pageTitle = document.title;
    const suffix = root.querySelector<HTMLElement>(".print-choice > :checked")?.dataset.suffix ?? "";
    document.title = fileStem([name(), suffix], " ");
    return () => {
      document.title = pageTitle;
    };
  });
}

/**
 * Calls `prepare` before each print, and the function that it returns once the reader is back on the page.
 * `afterprint` would be too soon: a phone fires it before it has read the page's title and URL.
 */
export function whilePrinting(root: HTMLElement, signal: AbortSignal, prepare: () => (() => void) | undefined): void {
  let undo: (() => void) | undefined;
  const restore = () => {
    undo?.();
    undo = undefined;
  };
  const start = () => {
    restore();
    undo = prepare();
  };
  find(root, "[data-print]").addEventListener("click", start, { signal, capture: true });
  addEventListener("beforeprint", start, { signal });
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, restore, { signal, capture: true });
}
