// Opens the browser's print window.

import { create } from "./dom";

/** How long to wait for `beforeprint`, which some browsers fire only after `print()` has returned. */
const ANSWER_MILLISECONDS = 1000;

/**
 * A sandboxed frame and the browser inside an app both ignore `print()` silently. Then the text of `data-refused` is
 * shown after `button`, with the `address` to open elsewhere.
 */
export function openPrintWindow(button: HTMLElement, address = location.href): void {
  const removeNotice = () => document.querySelector(".print-refused")?.remove();
  const timer = setTimeout(() => {
    removeNotice();
    explainRefusal(button, address);
  }, ANSWER_MILLISECONDS);
  const answered = () => {
    clearTimeout(timer);
    removeNotice();
  };
  addEventListener("beforeprint", answered, { once: true });
  print();
}

function explainRefusal(button: HTMLElement, address: string): void {
  const link = create("a", { href: address, target: "_blank" }, address);
  const notice = create("p", { class: "print-refused no-print", role: "alert" }, `${button.dataset.refused} `, link);
  button.after(notice);
  notice.scrollIntoView({ block: "nearest" });
}
