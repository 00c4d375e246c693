// <hanoi-worksheet>: shows the single sheet, or the class set that the form or the address asks for.

import init from "wasm:classroom";
import { find, findAll, setText } from "../lib/dom";
import { LiveElement } from "../lib/element";
import { type FragmentValues, readFragment, withFragment, writeFragment } from "../lib/fragment";
import { t } from "../lib/strings";
import { startEngine } from "../lib/wasm";
import { readOrder } from "./order";
import { printChoice } from "./print";
import { drawCodes } from "./qr";
import { makeSheets } from "./sheets";

export class WorksheetElement extends LiveElement {
  protected async start(signal: AbortSignal): Promise<void> {
    this.#showSingle();
    drawCodes(find(this, '[data-sheet="student"]'));
    find(this, "[data-print]").addEventListener("click", () => printChoice(this, signal), { signal });

    const hasEngine = await startEngine(init);
    if (signal.aborted) return;
    find<HTMLButtonElement>(this, "[data-make-set]").disabled = !hasEngine;
    if (!hasEngine) return this.#say(t("classroom.no_engine"));

    const submit = (event: Event) => {
      event.preventDefault();
      this.#showSet();
    };
    const leaveSet = () => {
      this.#showSingle();
      writeFragment({});
      this.#field("seed").focus();
    };
    find(this, "form").addEventListener("submit", submit, { signal });
    find(this, "[data-leave-set]").addEventListener("click", leaveSet, { signal });
    addEventListener("hashchange", () => this.#followAddress(), { signal });
    this.#followAddress();
  }

  #followAddress(): void {
    const values = readFragment();
    const named = ["copies", "seed"].filter((name) => values.has(name));
    for (const name of named) this.#field(name).value = values.get(name) ?? "";
    if (named.length > 0) this.#showSet();
    else if (!location.hash) this.#showSingle();
  }

  #showSet(): void {
    const [copies, seed] = [this.#field("copies"), this.#field("seed")];
    const order = readOrder(copies.value, seed.value, Number(copies.max));
    // A refused order must not leave another class's sheets ready to print.
    this.#showSingle();
    if (typeof order === "string") {
      this.#say(order);
      return;
    }
    const [shown, shelf] = this.#places();
    const sheets = makeSheets(this, find(shown, '[data-sheet="key"]'), order);
    shelf.append(...shown.children);
    shown.append(...sheets);

    const state = { copies: order.copies, seed: order.code };
    writeFragment(state);
    this.#offer(state);
    this.#say(t("classroom.made", { count: order.copies, code: order.code, keys: sheets.length - order.copies }));
  }

  #showSingle(): void {
    const [shown, shelf] = this.#places();
    if (shelf.childElementCount > 0) shown.replaceChildren(shelf);
    this.#offer({});
    this.#say("");
  }

  /** Where sheets are shown, and where the single sheet waits during a set: a template, which "Save page" keeps. */
  #places(): [HTMLElement, DocumentFragment] {
    return [find(this, ".sheets"), find<HTMLTemplateElement>(this, 'template[data-template="shelf"]').content];
  }

  /** Points the other levels at the same class, and offers the way back from a set. */
  #offer(state: FragmentValues): void {
    for (const link of findAll(this, "a[data-level]")) {
      link.setAttribute("href", withFragment(link.getAttribute("href") ?? "", state));
    }
    find(this, "[data-leave-set]").hidden = state.copies === undefined;
  }

  #field(name: string): HTMLInputElement {
    return find(this, `input[name="${name}"]`);
  }

  #say(text: string): void {
    setText(find(this, '[role="status"]'), text);
  }
}
