// An anchor and a page's state share one fragment, as `#n=5&at=proof`, so that following one does not lose the other.

import { anchorOf, replaceAddress, stateOf, withAnchor } from "../lib/fragment";

/** Call this before any widget listens, because it stops `hashchange` events that do not change the state. */
export function keepStateAtAnchors(): void {
  addEventListener("hashchange", (event) => {
    const { oldURL, newURL } = event;
    const state = stateOf(oldURL).toString();
    if (!state || pageOf(oldURL) !== pageOf(newURL)) return;

    const anchor = anchorOf(newURL);
    const newState = stateOf(newURL).toString();
    if (anchor && !newState) replaceAddress(withAnchor(oldURL, anchor));
    else if (newState !== state) return;
    event.stopImmediatePropagation();
  });
}

/** The page of the single file that a URL names. */
function pageOf(address: string): string | null {
  const named = new URLSearchParams(new URL(address).hash.slice(1)).get("page");
  return named ?? document.documentElement.dataset.page ?? null;
}

/** The headings of the page's own text, in order. A translation has the same ones, though their ids may differ. */
export function headings(): Element[] {
  return Array.from(document.querySelectorAll("[data-content] h2[id], [data-content] h3[id], [data-content] h4[id]"));
}

/** Scrolls to `at=ID`, which the browser does not treat as an anchor, or else to `heading=3/9`, the third of nine. */
export function goToPlace(): void {
  const values = new URLSearchParams(location.hash.slice(1));
  const all = headings();
  const counted = all.find((_, index) => values.get("heading") === `${index + 1}/${all.length}`);
  const place = document.getElementById(values.get("at") ?? "") ?? counted;
  if (!place) return;
  replaceAddress(withAnchor(location.href, place.id));
  // After a reload, the browser has put the reader back where they were.
  if (scrollY === 0) place.scrollIntoView();
}
