// <hanoi-sheets>: prints the sheets that it holds, or saves them as a PDF or a Word file, and draws their QR codes.
//
// The builder and the class set put sheets into it, and set `data-title`, which names the file, and `data-test`.

import { find, findAll, setText } from "../lib/dom";
import { fileStem } from "../lib/export";
import { replaceAddress, withFragment, writeFragment } from "../lib/fragment";
import { onPress, part, setEnabled } from "../lib/parts";
import { openPrintWindow } from "../lib/print";
import { chosenSides, type Side, showOnly } from "../lib/print-choice";
import { drawCode } from "../lib/qr";
import { t } from "../lib/strings";
import { Widget } from "../lib/widget";
import { saveWordFiles } from "./word-files";

declare global {
  interface HTMLElementEventMap {
    /** From the maker of the sheets, once they are in place. */
    "sheets-made": Event;
    /** To the maker of the sheets, which must have them up to date by the time that its listener returns. */
    "sheets-wanted": Event;
  }
}

export class SheetsElement extends Widget {
  /** Undoes what `#prepare` did to the page. */
  #restore: (() => void) | undefined;

  protected start(signal: AbortSignal): void {
    this.#drawCodes();
    this.addEventListener("sheets-made", () => this.#drawCodes(), { signal });
    for (const button of [this.#printButton, part(this, "save-pdf")]) onPress(button, () => this.#print(), signal);
    onPress(part(this, "print-key"), () => this.#print(["key"]), signal);
    onPress(part(this, "word"), () => this.#saveWord(), signal);
    addEventListener("beforeprint", () => this.#prepare(), { signal });
    // `afterprint` would be too soon: a phone fires it before it has read the page's title and URL.
    for (const type of ["pointerdown", "keydown"]) {
      addEventListener(type, () => this.#restore?.(), { signal, capture: true });
    }
  }

  get #printButton(): HTMLElement {
    return find(this, "[data-print]");
  }

  /** Prints one side. With both chosen, a second button then prints the key. */
  #print(sides = chosenSides(this)): void {
    this.#restore?.();
    if (!this.#hasSheets()) return;
    const [address, next] = [location.href, part(this, "print-key")];
    showOnly(sides[0]);
    if (sides[0] === "key" && !next.hidden) this.#printButton.focus();
    if (sides.includes("key")) next.hidden = sides[0] === "key";
    if (sides.length > 1) next.scrollIntoView({ block: "nearest" });
    this.#prepare();
    openPrintWindow(this.#printButton, address);
  }

  /** Brings the sheets up to date. If there are none, the reason is shown. */
  #hasSheets(): boolean {
    this.dispatchEvent(new Event("sheets-wanted"));
    const hasSheets = this.querySelector("[data-sheet]") !== null;
    this.#say(hasSheets ? "" : part(this, "sheets").textContent);
    return hasSheets;
  }

  /** The print window names a PDF after the page's title. Some browsers print the URL, which opens a test's key. */
  #prepare(): void {
    this.#restore?.();
    this.dispatchEvent(new Event("sheets-wanted"));
    const [title, address] = [document.title, location.href];
    document.title = this.#fileName(chosenSides(this)[0]);
    if (this.hasAttribute("data-test")) writeFragment({});
    const printed = location.href;
    this.#restore = () => {
      this.#restore = undefined;
      document.title = title;
      if (location.href === printed && printed !== address) replaceAddress(address);
    };
  }

  /** The sheets and the key are separate files, so that nobody sends the answers by mistake. */
  async #saveWord(): Promise<void> {
    if (!this.#hasSheets()) return;
    // Read these now, because the form may change while a file is being written.
    const files = chosenSides(this).map((side) => {
      return { name: `${this.#fileName(side)}.docx`, sheets: findAll(this, `[data-sheet="${side}"]`) };
    });
    setEnabled(part(this, "word"), false);
    this.#say(t("sheets.word.making"));
    this.#say(await saveWordFiles(files, part(this, "ruler")));
    setEnabled(part(this, "word"), true);
  }

  #fileName(side: Side | undefined): string {
    return fileStem([this.dataset.title ?? "", side === "key" ? t("sheets.key_file") : ""], " ");
  }

  /** The template has codes only when the site's public URL is set. Many copies have the same puzzle. */
  #drawCodes(): void {
    const drawn = new Map<string, Node>();
    for (const code of findAll<SVGSVGElement>(this, "[data-sheet] svg[data-qr]:not([viewBox])")) {
      const address = withFragment(code.dataset.qr ?? "", { from: code.dataset.from, help: "off" });
      const same = drawn.get(address);
      if (same) code.replaceWith(same.cloneNode(true));
      else drawCode(code, address);
      drawn.set(address, same ?? code);
    }
  }

  #say(text: string): void {
    setText(part(this, "status"), text);
    if (text) part(this, "status").scrollIntoView({ block: "nearest" });
  }
}
