// The single-file edition's navigation. The fragment names the page and a place in it: `#page=formula&at=proof`.

import { find } from "../lib/dom";
import { replaceAddress } from "../lib/fragment";
import { historyNotes, noteInHistory } from "../lib/history";
import { Pages } from "./offline-pages";

export function startRouter(): void {
  const pages = new Pages(find(document, "[data-view]"));
  // The table of contents has the id of the home page, to which the browser would scroll.
  find(document, "body > book-only").remove();
  history.scrollRestoration = "manual";

  const follow = (): boolean => {
    followRename();
    const route = new URLSearchParams(location.hash.slice(1));
    // A bare anchor stays on the page that it was made on.
    const isAnchor = location.hash.length > 1 && !location.hash.includes("=");
    const asked = route.get("page") ?? (isAnchor ? pages.current : pages.home);
    const page = pages.has(asked) ? asked : pages.home;
    const isNew = page !== pages.current;
    if (isNew) pages.show(page);
    if (isNew || route.has("at")) arrive(route.get("at"));
    return isNew;
  };

  // Registered before any widget's listener, so that a new page's widgets do not handle the same fragment twice.
  addEventListener("hashchange", (event) => follow() && event.stopImmediatePropagation());
  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a[href^='#']") : null;
    if (!link) return;
    noteInHistory({ scrolled: scrollY });
    link.closest(".menu details")?.removeAttribute("open");
    // The browser fires no `hashchange` for a link to the current URL.
    if (link.getAttribute("href") === location.hash) arrive(new URLSearchParams(location.hash.slice(1)).get("at"), 0);
  });

  followRename();
  const asked = new URLSearchParams(location.hash.slice(1)).get("page");
  const opensElsewhere = asked !== null && asked !== pages.home;
  if (opensElsewhere) pages.hide();
  else pages.runScripts();
  // The other pages come after this script in the file.
  addEventListener("DOMContentLoaded", () => {
    if (!follow() && opensElsewhere) pages.show(pages.home);
  });
}

/** If the fragment names a page by an old key, puts the new key there and leaves the rest as it is. */
function followRename(): void {
  const old = new URLSearchParams(location.hash.slice(1)).get("page");
  const renamed: [string, string][] = JSON.parse(document.documentElement.dataset.renamed ?? "[]");
  const id = renamed.find(([key]) => key === old)?.[1];
  if (id) replaceAddress(location.hash.replace(/([#&])page=[^&]*/, (_, sign) => sign + id));
}

function arrive(anchor: string | null, scrolled = historyNotes().scrolled): void {
  const place = anchor ? document.getElementById(anchor) : null;
  // Move the focus, so that a screen reader announces the new page.
  const focused = place ?? (document.activeElement === document.body ? document.querySelector("h1") : null);
  if (focused && focused.tabIndex < 0) focused.tabIndex = -1;
  focused?.focus({ preventScroll: true });
  if (place && !scrolled) place.scrollIntoView();
  else scrollTo(0, scrolled ?? 0);
}
