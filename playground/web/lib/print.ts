// Opens the browser's print window.

import { create, findAll } from "./dom";
import { optionalPart } from "./parts";

/** Long enough for a browser that announces printing only after `print()` has returned. */
const ANSWER_MILLISECONDS = 1000;

/** A sandboxed frame ignores `print()` without a word. Then the sentence in `data-refused` appears after `button`. */
export function openPrintWindow(button: HTMLElement): void {
  chooseOneKind(button);
  if (self !== top) {
    const timer = setTimeout(() => explainRefusal(button), ANSWER_MILLISECONDS);
    addEventListener("beforeprint", () => clearTimeout(timer), { once: true });
  }
  print();
}

/**
 * Leaves either students' sheets or keys on the page, never both. For "both", the key takes a press of its own.
 *
 * Only the reader changes the choice afterwards. No event tells when a job is over: a phone sends `afterprint` before
 * it has drawn the page, and draws it again whenever a setting of the print window changes.
 */
function chooseOneKind(button: HTMLElement): void {
  const radios = findAll<HTMLInputElement>(document, '.print-choice > [type="radio"]');
  const own = button.closest(".print-choice");
  const chosen = radios.filter((radio) => radio.checked && (!own || radio.parentElement === own));
  const kind = chosen.every(({ value }) => value === "key") ? "key" : "student";
  for (const radio of radios) radio.checked = radio.value === kind;

  const next = own && optionalPart(own, "print-key");
  if (!next || (kind === "student" && chosen[0]?.value !== "both")) return;
  next.hidden = kind === "key";
  next.onclick = () => {
    for (const radio of radios) radio.checked = radio.value === "key";
    button.focus();
    button.click();
  };
}

function explainRefusal(button: HTMLElement): void {
  const address = create("a", { href: location.href, target: "_blank" }, location.href);
  const notice = create("p", { class: "print-refused no-print", role: "alert" }, `${button.dataset.refused} `, address);
  document.querySelector(".print-refused")?.remove();
  button.after(notice);
}
