// <hanoi-sheets>: the buttons that print a sheet, or save it as a PDF.

import { offerPdf } from "../classroom/pdf";
import { find } from "../lib/dom";
import { LiveElement } from "../lib/element";
import { openPrintWindow } from "../lib/print";

export class SheetsElement extends LiveElement {
  protected start(signal: AbortSignal): void {
    const button = find(this, "[data-print]");
    button.addEventListener("click", () => openPrintWindow(button), { signal });
    offerPdf(this, () => this.dataset.title ?? "", signal);
  }
}
