// The pictures and attachments of the single file. Each is stored once, at the end of the file. The elements that use it
// refer to it by name, as `data-file-src="photo.jpg"`.

import { findAll } from "../lib/dom";

const ATTRIBUTES = ["href", "src", "poster"];

/** Gives each element under `root` that names a file its `href`, `src` or `poster`. */
export function fillFiles(root: ParentNode): void {
  for (const attribute of ATTRIBUTES) {
    for (const element of findAll(root, `[data-file-${attribute}]`)) {
      const url = stored(element.getAttribute(`data-file-${attribute}`) ?? "");
      if (url) element.setAttribute(attribute, url);
      else element.removeAttribute(attribute);
      if (element.dataset.download) element.setAttribute("download", element.dataset.download);
    }
  }
  for (const { content } of findAll<HTMLTemplateElement>(root, "template")) fillFiles(content);
}

/** A picture's URL is in a style rule, and that of any other file in a link. */
function stored(name: string): string | undefined {
  const holder = document.querySelector(`[data-file="${name}"]`);
  return holder?.getAttribute("href") ?? holder?.textContent.split('url("')[1]?.split('"')[0];
}
