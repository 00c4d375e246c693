// <hanoi-print>: a button that opens the browser's print window.

import { define, find } from "../lib/dom";

class PrintElement extends HTMLElement {
  connectedCallback(): void {
    find(this, "button").onclick = () => print();
  }
}

define("hanoi-print", PrintElement);
