// The interface of storage: the notice that work is not being saved, and the confirmation before erasing.

import { create, find, findAll } from "../dom";
import { type Key, lookup, t } from "../strings";
import { type Fault, type Format, type Medium, Store } from "./store";

export interface StoreOptions extends Format {
  /** A string for the notice, which says how else to keep this work. A page that lacks the string shows none. */
  advice?: Key;
  /** Whether to suppress the notice, on a page that does not promise to save anything. */
  isQuiet?(): boolean;
}

/** More would not fit in a browser's dialog. */
const MOST_LISTED = 12;

export function storeIn(name: string, options: StoreOptions, medium: Medium): Store {
  let hadFault = false;
  const store = new Store(options, medium, (fault) => {
    if ((fault || hadFault) && !options.isQuiet?.()) showNotice(name, fault, options.advice);
    hadFault = fault !== undefined;
  });
  // Retry, since another tab or the device's settings may have freed space. Leaving the page is the last chance.
  for (const type of ["storage", "visibilitychange", "pagehide"]) addEventListener(type, () => store.retry());
  return store;
}

/** Each script has its own copy of this module, so the notice itself records which stores have failed. */
function showNotice(store: string, fault: Fault | undefined, advice: Key | undefined): void {
  const shown = findAll(document, `[data-unsaved] [data-store="${store}"]`);
  if (shown[0]?.dataset.fault === fault) return;
  for (const line of shown) line.remove();

  const notice = document.querySelector("[data-unsaved]") ?? addNotice();
  if (fault) {
    const line = (key: Key) => create("p", { "data-store": store, "data-fault": fault }, t(key));
    find(notice, "details").append(line(`storage.${fault}`), ...(advice && lookup(advice) ? [line(advice)] : []));
  }
  const lines = findAll(notice, "p");
  const texts = lines.map((line) => line.textContent);
  for (const [index, line] of lines.entries()) line.hidden = texts.indexOf(line.textContent) < index;
  if (lines.length === 0) notice.remove();
}

/** The notice goes first in the page, so that CSS can hide each `.if-saved` after it. It collapses to one line. */
function addNotice(): HTMLElement {
  const fold = create("details", { open: "" }, create("summary", {}, t("storage.unsaved")));
  const notice = create("div", { class: "unsaved no-print", role: "alert", "data-unsaved": "" }, fold);
  (document.querySelector("main") ?? document.body).prepend(notice);
  return notice;
}

let hasAsked = false;

/** Asks once for persistent storage. The browser may refuse, and plain http has no such API. */
export function askToPersist(): void {
  if (!hasAsked) navigator.storage?.persist().catch(() => {});
  hasAsked = true;
}

/** Asks `question`, and lists what will be erased. Storage is per host, so that may include another edition's work. */
export function confirmErase(question: string, named: (string | false)[]): boolean {
  const items = named.filter(Boolean);
  const listed = items.slice(0, MOST_LISTED).map((item) => `• ${item}`);
  if (items.length > MOST_LISTED) listed.push(t("storage.more", { count: items.length - MOST_LISTED }));
  return confirm([question, listed.join("\n"), t("storage.final")].filter(Boolean).join("\n\n"));
}
