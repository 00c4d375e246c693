// The blank parts of a sheet, which templates/widgets/paper/parts.html draws for scripts to fill in.

import { find } from "../lib/dom";
import { part } from "../lib/parts";

/** Returns a new copy of a blank. */
export type Blanks = (name: "head" | "key-head" | "question" | "key-answer") => HTMLElement;

/** `sheets` is the `<hanoi-sheets>`. */
export function blanksOf(sheets: HTMLElement): Blanks {
  const found = new Map<string, HTMLElement>();
  return (name) => {
    const blank = found.get(name) ?? find(part<HTMLTemplateElement>(sheets, name).content, "*");
    found.set(name, blank);
    return document.importNode(blank, true);
  };
}

/** Puts `content` in the part `name` of a copy. With no content, the part is removed. */
export function fill(copy: HTMLElement, name: string, ...content: (Node | string)[]): void {
  const slot = part(copy, name);
  if (content.some(Boolean)) slot.append(...content);
  else slot.remove();
}
