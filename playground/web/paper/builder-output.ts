// The sheets and key on the page. They are made in slices, and are never shown or printed while out of date.

import { nextTask, setText } from "../lib/dom";
import { setStale } from "../lib/fields";
import { part } from "../lib/parts";
import type { Problems } from "../lib/problems";
import { t } from "../lib/strings";
import { keyPages } from "./key";
import type { Order } from "./order";
import { Ruler } from "./ruler";
import { studentSheets } from "./student-sheets";

const SHEETS_AT_A_TIME = 20;

export class Output {
  readonly #root: HTMLElement;
  readonly #problems: Problems;
  #making = new AbortController();
  #made = Promise.resolve(false);

  constructor(root: HTMLElement, problems: Problems, signal: AbortSignal) {
    this.#root = root;
    this.#problems = problems;
    signal.addEventListener("abort", () => this.#making.abort());
  }

  /** Makes the sheets after `pause` milliseconds. If `order` is an error message, shows that instead. */
  follow(order: Order | string, pause: number): void {
    this.#making.abort();
    this.#making = new AbortController();
    const { signal } = this.#making;
    setStale(this.#root, true);
    if (typeof order === "string") {
      part(this.#root, "sheets").replaceChildren();
      this.#say(order);
      this.#made = Promise.resolve(false);
      return;
    }
    this.#made = this.#make(order, pause, signal).catch((error) => {
      if (!signal.aborted) throw error;
      return this.#made;
    });
  }

  /** Resolves once the sheets for the latest set-up are made, or to false if there are none. */
  whenMade(): Promise<boolean> {
    return this.#made;
  }

  async #make(order: Order, pause: number, signal: AbortSignal): Promise<boolean> {
    await new Promise((resolve) => setTimeout(resolve, pause));
    signal.throwIfAborted();
    const problems = this.#problems;
    const host = part(this.#root, "ruler");
    const brand = document.importNode(part<HTMLTemplateElement>(this.#root, "brand").content, true);
    const students = await studentSheets(order, { problems, brand, ruler: new Ruler(host, order.layout, signal) });
    const key = await keyPages(order, problems, new Ruler(host, "normal", signal));
    await this.#place([...students.sheets, ...key], signal);

    setStale(this.#root, false);
    const pages = (count: number) => t("builder.pages", { count });
    const sentences = [t("builder.made", { count: order.copies.length, pages: pages(students.pages) })];
    if (key.length > 0) sentences.push(t("builder.made_key", { pages: pages(key.length) }));
    if (students.split.length > 0) sentences.push(t("builder.split", { numbers: students.split.join(", ") }));
    const different = countDifferent(order);
    if (different < order.copies.length) {
      sentences.push(different === 1 ? t("builder.alike") : t("builder.repeated", { different }));
    }
    this.#say(sentences.join(" "));
    return true;
  }

  async #place(sheets: HTMLElement[], signal: AbortSignal): Promise<void> {
    const shown = part(this.#root, "sheets");
    signal.throwIfAborted();
    shown.replaceChildren();
    for (let first = 0; first < sheets.length; first += SHEETS_AT_A_TIME) {
      shown.append(...sheets.slice(first, first + SHEETS_AT_A_TIME));
      await nextTask();
      signal.throwIfAborted();
    }
  }

  #say(text: string): void {
    setText(part(this.#root, "made"), text);
  }
}

/** The number of distinct copies, which is below the total if the problems have too few versions. */
function countDifferent({ copies }: Order): number {
  return new Set(copies.map((copy) => copy.versions.join())).size;
}
