// <hanoi-listing>: makes a listing's Copy button work.

import { define, find, setText } from "../lib/dom";
import { copyText } from "../lib/export";
import { t } from "../lib/strings";

const MESSAGE_MILLISECONDS = 3000;

class Listing extends HTMLElement {
  #timer: number | undefined;

  connectedCallback(): void {
    this.#say("");
    find(this, "[data-copy]").addEventListener("click", this.#copy);
  }

  disconnectedCallback(): void {
    clearTimeout(this.#timer);
    find(this, "[data-copy]").removeEventListener("click", this.#copy);
  }

  #copy = async (): Promise<void> => {
    const copied = await copyText(find(this, "code").textContent ?? "");
    this.#say(t(copied ? "listing.copied" : "listing.not_copied"));
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#say(""), MESSAGE_MILLISECONDS);
  };

  #say(message: string): void {
    setText(find(this, "[role=status]"), message);
  }
}

define("hanoi-listing", Listing);
