// Focus mode: the pegs alone, filling the window, and the whole screen where the browser allows it.

import type { Model } from "./model";
import { button, onAction } from "./parts";

export function wireFocusMode(board: HTMLElement, { signal }: Model): void {
  const isOn = () => board.hasAttribute("data-focus");

  function set(on: boolean): void {
    // Not `html:has()` in the styles, which would have the whole page restyled at every move.
    if (on || isOn()) document.documentElement.toggleAttribute("data-board-focus", on);
    board.toggleAttribute("data-focus", on);
    button(board, "focus")?.setAttribute("aria-pressed", `${on}`);
    // If the browser refuses, the board still fills the window.
    if (on && document.fullscreenEnabled) board.requestFullscreen().catch(() => undefined);
    if (!on && document.fullscreenElement === board) document.exitFullscreen().catch(() => undefined);
  }

  set(false);
  signal.addEventListener("abort", () => set(false));
  onAction(board, "focus", signal, () => set(!isOn()));
  board.addEventListener("fullscreenchange", () => (document.fullscreenElement === board && isOn()) || set(false), {
    signal,
  });
  // On the document, so that the board's keys have had their turn: Esc puts a lifted disc back first.
  document.addEventListener(
    "keydown",
    (event) => event.key === "Escape" && !event.defaultPrevented && isOn() && set(false),
    { signal },
  );
}
