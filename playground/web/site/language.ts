// Keeps the links to this page's translations pointing at the same state and place.

import { anchorOf, FRAGMENT_WRITTEN, stateOf } from "../lib/fragment";
import { headings } from "./place";

export function followLanguageLinks(): void {
  const links = Array.from(document.querySelectorAll<HTMLAnchorElement>("a[hreflang]")).filter(leadsToTranslation);
  const update = () => {
    const fragment = translatedFragment();
    for (const link of links) link.setAttribute("href", link.getAttribute("href")?.split("#")[0] + fragment);
  };
  addEventListener("hashchange", update);
  addEventListener(FRAGMENT_WRITTEN, update);
  update();
}

/** An untranslated page links to that language's home page instead, which must not get this page's state. */
function leadsToTranslation(link: HTMLAnchorElement): boolean {
  const isIndex = /(^|\/)index$/.test(document.documentElement.dataset.page ?? "");
  const leadsToIndex = /\/(index\.html)?$/.test(link.pathname);
  return !link.closest("[data-content]") && isIndex === leadsToIndex;
}

function translatedFragment(): string {
  const all = headings();
  const anchor = anchorOf(location.href);
  const index = all.findIndex((heading) => heading.id === anchor && isNamedByItsWords(heading));
  if (!anchor || index < 0) return location.hash;

  const values = stateOf(location.href);
  values.set("at", anchor);
  return `#${values}&heading=${index + 1}/${all.length}`;
}

/** Whether the id was derived from the heading's text, and so differs by language, unlike an explicit `{#proof}`. */
function isNamedByItsWords({ id, textContent }: Element): boolean {
  const words = textContent.normalize("NFD").toLowerCase();
  return id.replace(/[^a-z]/g, "") === words.replace(/[^a-z]/g, "");
}
