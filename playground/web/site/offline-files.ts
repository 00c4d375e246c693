// The pictures and attachments of the single file. Each is stored once: where the home page first uses it, or else at
// the end of the file. Other elements refer to it by name, as `data-file-src="photo.jpg"`.

import { findAll } from "../lib/dom";

const ATTRIBUTES = ["href", "src", "poster"];

/** The URL to use for each file, by the file's name. */
const links = new Map<string, string>();

/** Gives each element under `root` that names a file its `href`, `src` or `poster`. */
export function fillFiles(root: ParentNode): void {
  const uses = usesUnder(root);
  for (const { element, attribute, address } of uses) {
    const held = element.getAttribute(attribute);
    if (held) links.set(address, held);
  }
  for (const { element, attribute, address } of uses) {
    const link = element.hasAttribute(attribute) ? undefined : (links.get(address) ?? stored(address));
    if (link) element.setAttribute(attribute, link);
  }
}

interface Use {
  element: Element;
  attribute: string;
  address: string;
}

function usesUnder(root: ParentNode): Use[] {
  const own = ATTRIBUTES.flatMap((attribute) =>
    findAll(root, `[data-file-${attribute}]`).map((element) => ({
      element,
      attribute,
      address: element.getAttribute(`data-file-${attribute}`) ?? "",
    })),
  );
  const inTemplates = findAll<HTMLTemplateElement>(root, "template").flatMap(({ content }) => usesUnder(content));
  return [...own, ...inTemplates];
}

function stored(address: string): string | undefined {
  return document.querySelector(`body > script[data-script="file:${CSS.escape(address)}"]`)?.textContent ?? undefined;
}
