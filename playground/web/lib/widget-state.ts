// A widget's state. `templates/styles/base/8-widgets.css` says what each state shows.

import { findOwn } from "./parts";

/** `unsupported` means that the browser forbids WebAssembly, and `failed` that anything else went wrong. */
export type WidgetState = "loading" | "ready" | "failed" | "unsupported";

/** Whether this is a copy for paper, in a booklet or among the answers. It never starts, so it never fails. */
export function isStill(widget: HTMLElement): boolean {
  return widget.dataset.widget === "still";
}

export function setState(widget: HTMLElement, state: WidgetState): void {
  widget.dataset.widget = state;
  for (const control of findOwn(widget, "[data-starts-disabled]"))
    control.toggleAttribute("disabled", state !== "ready");
  // `templates/widgets/notice.html` holds a sentence for each state.
  const notice = widget.querySelector<HTMLElement>(":scope > .widget-notice");
  const sentence = notice?.dataset[state];
  if (notice && sentence) notice.textContent = sentence;
}
