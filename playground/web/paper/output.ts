// The sheets and key on the page. They are made in slices, and are never shown or printed while out of date.

import { create, find } from "../lib/dom";
import { setStale } from "../lib/fields";
import { part } from "../lib/parts";
import type { Problems } from "../lib/problems";
import { blanksOf } from "./blanks";
import { copyLabel } from "./heads";
import { keyPages } from "./key";
import type { Order } from "./order";
import type { Stock } from "./question";
import { Ruler } from "./ruler";
import { Runner, type Steps } from "./steps";
import { type StudentSheets, studentSheets } from "./student-sheets";

const SHEETS_AT_A_TIME = 20;

export type OnMade = (students: StudentSheets, keyPages: number) => void;

export class Output {
  /** The `<hanoi-sheets>`. */
  readonly element: HTMLElement;
  readonly #root: HTMLElement;
  readonly #stock: Stock;
  readonly #runner = new Runner();

  /** `root` holds the `<hanoi-sheets>`, and has `data-stale` while its sheets are being made. */
  constructor(root: HTMLElement, problems: Problems, signal: AbortSignal) {
    this.#root = root;
    this.element = find(root, "hanoi-sheets");
    this.#stock = { problems, blank: blanksOf(this.element) };
    signal.addEventListener("abort", () => this.#runner.stop());
  }

  /** Makes the sheets after `pause` milliseconds. */
  make(order: Order, pause: number, onMade: OnMade): void {
    setStale(this.#root, true);
    // A test's file name leaves out the class code, because the file may be sent to students.
    const [only] = order.copies.length < order.everyCopy.length ? order.copies : [];
    const words = [order.title, !order.isTest && !order.isOriginal && order.code, only && copyLabel(order, only)];
    this.element.dataset.title = words.filter(Boolean).join(" ");
    this.element.toggleAttribute("data-test", order.isTest);
    this.#runner.start(this.#steps(order, onMade), pause);
  }

  /** Completes the sheets now, for a print that is about to start. */
  finish(): void {
    this.#runner.finish();
  }

  /** Shows finished sheets instead. */
  show(...sheets: Node[]): void {
    this.#runner.stop();
    part(this.element, "sheets").replaceChildren(...sheets);
    setStale(this.#root, false);
  }

  /** Removes the sheets. The browser's own Print command then prints `reason`, and not a blank page. */
  refuse(reason: string): void {
    this.show(create("p", { class: "on-paper" }, reason));
  }

  *#steps(order: Order, onMade: OnMade): Steps<void> {
    const host = part(this.element, "ruler");
    const students = yield* studentSheets(order, this.#stock, new Ruler(host, order.layout));
    const key = yield* keyPages(order, this.#stock, new Ruler(host, "normal"));
    const [shown, sheets] = [part(this.element, "sheets"), [...students.sheets, ...key]];
    shown.replaceChildren();
    for (let first = 0; first < sheets.length; first += SHEETS_AT_A_TIME) {
      shown.append(...sheets.slice(first, first + SHEETS_AT_A_TIME));
      yield;
    }
    this.element.dispatchEvent(new Event("sheets-made"));
    setStale(this.#root, false);
    onMade(students, key.length);
  }
}
