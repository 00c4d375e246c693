// The pages inside the single file, as src/render/single_file/ packs them, and the scripts that they need.

import { create, findAll } from "../lib/dom";
import { fillFiles } from "./offline-files";

export interface Page {
  key: string;
  title: string;
  bodyClass: string;
  scripts: string;
  content: DocumentFragment;
}

export class Pages {
  readonly home: Page;
  current: Page;
  readonly #view: HTMLElement;

  /** `view` holds the home page, on which no script has run yet. */
  constructor(view: HTMLElement) {
    fillFiles(view);
    const copy = create("template");
    copy.innerHTML = view.innerHTML;
    this.home = {
      key: document.documentElement.dataset.page ?? "",
      title: document.title,
      bodyClass: document.body.className,
      scripts: view.dataset.scripts ?? "",
      content: copy.content,
    };
    this.current = this.home;
    this.#view = view;
  }

  find(key: string): Page | undefined {
    const template = findAll<HTMLTemplateElement>(document, "body > template").find((page) => page.dataset.key === key);
    const { title = "", class: bodyClass = "", scripts = "" } = template?.dataset ?? {};
    return template && { key, title, bodyClass, scripts, content: template.content };
  }

  hide(): void {
    this.#view.replaceChildren();
  }

  show(page: Page): void {
    this.current = page;
    document.documentElement.dataset.page = page.key;
    document.title = page.title;
    document.body.className = page.bodyClass;
    fillFiles(page.content);
    this.#view.replaceChildren(page.content.cloneNode(true));
    this.runScripts(page);
  }

  /** Each script runs once. After that, its custom elements start by themselves on any page. */
  runScripts(page: Page): void {
    for (const name of page.scripts.split(" ")) {
      const stored = document.querySelector(`script[data-script="${name}"]`);
      stored?.replaceWith(create("script", {}, stored.textContent ?? ""));
    }
  }
}
