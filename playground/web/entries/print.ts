// <hanoi-print>: a button that opens the browser's print window.

import { find } from "../lib/dom";
import { onPress } from "../lib/parts";
import { openPrintWindow } from "../lib/print";
import { define, Widget } from "../lib/widget";

class PrintElement extends Widget {
  protected start(signal: AbortSignal): void {
    const button = find(this, "button");
    onPress(button, () => openPrintWindow(button), signal);
  }
}

define("hanoi-print", PrintElement);
