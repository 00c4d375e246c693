// <hanoi-print>: a button that prints the page. With `data-section`, it prints only the section that it is in.

import { find, findAll } from "../lib/dom";
import { anchorOf, replaceAddress, withAnchor } from "../lib/fragment";
import { onPress } from "../lib/parts";
import { openPrintWindow } from "../lib/print";
import { chosenSides, showOnly } from "../lib/print-choice";
import { Widget } from "../lib/widget";

const HEADINGS = "h2, h3, h4, h5, h6";
/** Hidden on paper. */
const OTHER_SECTION = "other-section";

export class PrintElement extends Widget {
  protected start(signal: AbortSignal): void {
    const button = find(this, "button");
    const print = () => {
      const id = this.#heading?.id;
      if (id || askedHeading()) replaceAddress(withAnchor(location.href, id ?? "top"));
      showOnly(chosenSides(document)[0]);
      markOtherSections();
      openPrintWindow(button);
    };
    onPress(button, print, signal);
    addEventListener("beforeprint", markOtherSections, { signal });
  }

  /** The heading of the section that it prints, if it prints only one. */
  get #heading(): Element | undefined {
    return this.hasAttribute("data-section") ? headingAbove(this) : undefined;
  }
}

function headingAbove(block: Element): Element | undefined {
  const before = block.previousElementSibling ?? block.parentElement;
  return before?.matches(HEADINGS) ? before : before ? headingAbove(before) : undefined;
}

/** The section that the URL points at, if it has a button. So the browser's own Print command prints it alone too. */
function askedHeading(): Element | undefined {
  const headings = findAll(document, "hanoi-print[data-section]").map(headingAbove);
  return headings.find((heading) => heading?.id === anchorOf(location.href));
}

function markOtherSections(): void {
  for (const block of findAll(document, `.${OTHER_SECTION}`)) block.classList.remove(OTHER_SECTION);
  const heading = askedHeading();
  if (!heading) return;
  let isInside = false;
  for (const block of heading.parentElement?.children ?? []) {
    if (block.matches(HEADINGS) && block.tagName <= heading.tagName) isInside = block === heading;
    block.classList.toggle(OTHER_SECTION, !isInside && !block.matches("h1"));
  }
  // The answers at the end are numbered, as are the marks that stand in their places.
  const marks = findAll(document, ".answer-mark").filter((mark) => !mark.closest(`.${OTHER_SECTION}`));
  const numbers = marks.map((mark) => mark.dataset.number);
  for (const answer of findAll<HTMLLIElement>(document, ".answers > ol > li")) {
    answer.classList.toggle(OTHER_SECTION, !numbers.includes(String(answer.value)));
  }
  document.querySelector(".answers")?.classList.toggle(OTHER_SECTION, marks.length === 0);
}
