// <hanoi-sheets>: the buttons that print a sheet, or save it as a PDF.

import { find } from "../lib/dom";
import { onPress } from "../lib/parts";
import { openPrintWindow } from "../lib/print";
import { Widget } from "../lib/widget";
import { offerPdf } from "./pdf";

export class SheetsElement extends Widget {
  protected start(signal: AbortSignal): void {
    const button = find(this, "[data-print]");
    onPress(button, () => openPrintWindow(button), signal);
    offerPdf(this, () => this.dataset.title ?? "", signal);
  }
}
