// A widget whose script never ran cannot report that. This defines a fallback element that shows the failure notice.

import { isStill, setState } from "../lib/widget-state";

/** Other scripts wait for these, even on a page that has no such element yet. */
const AWAITED = ["hanoi-board", "hanoi-problems"];

export function reportMissingScripts(): void {
  // By this event, each of the page's scripts has either run or failed.
  addEventListener("load", () => {
    const tags = Array.from(document.querySelectorAll("[data-widget]"), (widget) => widget.localName);
    for (const tag of tags.concat(AWAITED)) {
      if (tag.startsWith("hanoi-") && !customElements.get(tag)) customElements.define(tag, failedWidget());
    }
  });
}

function failedWidget(): CustomElementConstructor {
  return class extends HTMLElement {
    connectedCallback(): void {
      if (!isStill(this)) setState(this, "failed");
    }

    whenReady(): Promise<boolean> {
      return Promise.resolve(false);
    }
  };
}
