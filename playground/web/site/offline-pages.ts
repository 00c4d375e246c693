// The pages inside the single file, as src/render/single_file/ packs them, and the scripts that they need.

import { create, find } from "../lib/dom";
import { runStored, type ScriptName } from "../lib/stored-scripts";
import { fillFiles } from "./offline-files";

export class Pages {
  readonly home = document.documentElement.dataset.page ?? "";
  current = this.home;
  readonly #view: HTMLElement;
  /** The markup of the home page, in an element like that of any other. */
  readonly #homeMarkup: string;
  #others: Map<string, string> | undefined;

  /** `view` holds the home page, on which no script has run yet. The other pages come next in the file. */
  constructor(view: HTMLElement) {
    this.#view = view;
    view.dataset.title = document.title;
    this.#homeMarkup = view.outerHTML;
    document.body.className = view.className;
    view.removeAttribute("class");
    // While scripts are on, a `<noscript>` holds its markup as text, which costs almost nothing to read.
    document.write("<noscript data-pages>");
    addEventListener("DOMContentLoaded", () => fillFiles(view));
  }

  has(key: string): boolean {
    return this.#markup(key) !== undefined;
  }

  hide(): void {
    this.#view.replaceChildren();
  }

  show(key: string): void {
    // Unlike `innerHTML`, this lets an author's inline scripts run. In a template, no widget starts yet.
    const range = create("template").content.ownerDocument.createRange();
    const page = find(range.createContextualFragment(this.#markup(key) ?? ""), "div");
    this.current = key;
    document.documentElement.dataset.page = key;
    document.title = page.dataset.title ?? "";
    document.body.className = page.className;
    fillFiles(page);
    this.#view.replaceChildren(...page.childNodes);
    this.runScripts(page);
  }

  /** Each script runs once. After that, its custom elements start by themselves on any page. */
  runScripts({ dataset } = this.#view): void {
    for (const name of dataset.scripts?.split(" ") ?? []) runStored(name as ScriptName);
  }

  /** A page's markup, with its ids as they are on the site. */
  #markup(key: string): string | undefined {
    if (key === this.home) return this.#homeMarkup;
    // The text is not whole yet.
    if (document.readyState === "loading") return undefined;
    this.#others ??= splitPages(find(document, "[data-pages]").textContent);
    const markup = this.#others.get(key);
    return markup?.replaceAll(`${idOf(markup)}&amp;at=`, "");
  }
}

function splitPages(book: string): Map<string, string> {
  const pages = book.split("<!--page-->").slice(1);
  return new Map(pages.map((markup) => [new URLSearchParams(idOf(markup)).get("page") ?? "", markup]));
}

/** Each page starts with `<div id="page=KEY"`. */
function idOf(markup: string): string {
  return markup.split('"', 2)[1] ?? "";
}
