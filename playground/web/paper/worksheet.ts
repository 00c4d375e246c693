// <hanoi-worksheet>: shows the single sheet until the form or the URL asks for a class set, then follows the form.

import init from "wasm:classroom";
import { find, findAll, setText } from "../lib/dom";
import { followFields } from "../lib/fields";
import { type FragmentValues, readFragment, withFragment, writeFragment } from "../lib/fragment";
import { onPress, part } from "../lib/parts";
import { openPrintWindow } from "../lib/print";
import { t } from "../lib/strings";
import { startEngine } from "../lib/wasm";
import { Widget } from "../lib/widget";
import { offerPdf } from "./pdf";
import { drawCodes } from "./worksheet-codes";
import { isEasilyMistyped, type Order, readOrder } from "./worksheet-order";
import { makeSheets } from "./worksheet-sheets";

const FIELDS = ["copies", "seed"];
/** Sixty sheets are too many to make again at every keystroke. */
const TYPING_PAUSE = 300;

export class WorksheetElement extends Widget {
  protected override load(): Promise<void> {
    return startEngine(init);
  }

  protected start(signal: AbortSignal): void {
    this.#restoreSingle();
    drawCodes(find(this, '[data-sheet="student"]'));

    const settle = this.#followForm(signal);
    const print = () => {
      if (settle()) openPrintWindow(find(this, "[data-print]"));
      else part(this, "status").scrollIntoView({ block: "nearest" });
    };
    onPress(find(this, "[data-print]"), print, signal);
    const fileName = () => `${document.querySelector("h1")?.textContent ?? ""} ${readFragment().get("seed") ?? ""}`;
    offerPdf(this, fileName, signal);
  }

  /** Returns the function that updates the sheets. */
  #followForm(signal: AbortSignal): () => boolean {
    const form = find<HTMLFormElement>(this, "form");
    // Add this listener before `followFields` adds its own, so that the update sees the request for a set.
    form.addEventListener("input", () => this.#askForSet(true), { signal });
    const settle = followFields(form, { output: this, update: () => this.#update(), pause: TYPING_PAUSE, signal });

    const submit = (event: Event) => {
      event.preventDefault();
      this.#askForSet(true);
      settle();
    };
    const show = (values: URLSearchParams) => {
      for (const name of FIELDS) this.#field(name).value = values.get(name) ?? this.#field(name).defaultValue;
      this.#askForSet(FIELDS.some((name) => values.has(name)));
      settle();
    };
    const leaveSet = () => {
      show(new URLSearchParams());
      writeFragment({});
      this.#field("seed").focus();
    };
    form.addEventListener("submit", submit, { signal });
    onPress(part(this, "leave-set"), leaveSet, signal);
    addEventListener("hashchange", () => show(readFragment()), { signal });
    show(readFragment());
    return settle;
  }

  #askForSet(isAsked: boolean): void {
    this.#field("set").value = isAsked ? "asked" : "";
  }

  /** Makes the sheets that the form asks for. False if it asks for something impossible. */
  #update(): boolean {
    this.#restoreSingle();
    if (!this.#field("set").value) {
      this.#offer({});
      this.#say(t("classroom.single"));
      return true;
    }

    const [copies, seed] = [this.#field("copies"), this.#field("seed")];
    const order = readOrder(copies.value, seed.value, Number(copies.max));
    const isRefused = typeof order === "string";
    const state = isRefused ? { copies: copies.value, seed: seed.value } : { copies: order.copies, seed: order.code };
    writeFragment(state);
    this.#offer(state);
    if (isRefused) this.#say(order);
    else this.#showSet(order);
    return !isRefused;
  }

  #showSet(order: Order): void {
    const [shown, shelf] = this.#places();
    const sheets = makeSheets(this, find(shown, '[data-sheet="key"]'), order);
    shelf.append(...shown.children);
    shown.append(...sheets);

    const { copies, code } = order;
    const made = t("classroom.made", { count: copies, code, keys: sheets.length - copies });
    this.#say(isEasilyMistyped(code) ? `${made} ${t("classroom.exact_code")}` : made);
  }

  #restoreSingle(): void {
    const [shown, shelf] = this.#places();
    if (shelf.childElementCount > 0) shown.replaceChildren(shelf);
  }

  /** The element that shows sheets, and the template that holds the single sheet during a set. "Save page" keeps it. */
  #places(): [HTMLElement, DocumentFragment] {
    return [part(this, "sheets"), part<HTMLTemplateElement>(this, "shelf").content];
  }

  /** Gives the links to other levels the same class set, and shows the button that leaves a set. */
  #offer(state: FragmentValues): void {
    for (const link of findAll(this, "a[data-level]")) {
      link.setAttribute("href", withFragment(link.getAttribute("href") ?? "", state));
    }
    part(this, "leave-set").hidden = state.copies === undefined;
  }

  #field(name: string): HTMLInputElement {
    return find(this, `input[name="${name}"]`);
  }

  #say(text: string): void {
    setText(part(this, "status"), text);
  }
}
