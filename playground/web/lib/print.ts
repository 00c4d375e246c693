// Opens the browser's print window.

import { create, findAll } from "./dom";
import { optionalPart } from "./parts";

/** How long to wait for `beforeprint`, which some browsers fire only after `print()` has returned. */
const ANSWER_MILLISECONDS = 1000;

/** A sandboxed frame silently ignores `print()`. In that case, the text of `data-refused` is shown after `button`. */
export function openPrintWindow(button: HTMLElement): void {
  chooseOneKind(button);
  if (self !== top) {
    const timer = setTimeout(() => explainRefusal(button), ANSWER_MILLISECONDS);
    addEventListener("beforeprint", () => clearTimeout(timer), { once: true });
  }
  print();
}

/**
 * Leaves either students' sheets or keys on the page, never both. For "both", the key has a second button.
 *
 * The choice is not restored afterwards, because no event marks the end of a print job: a phone fires `afterprint`
 * before it has drawn the page, and draws it again whenever a print setting changes.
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
