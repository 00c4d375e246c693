// <hanoi-listing>: makes a listing's Copy button work.

import { find, setText } from "../lib/dom";
import { copyText } from "../lib/export";
import { onPress, part } from "../lib/parts";
import { t } from "../lib/strings";
import { Widget } from "../lib/widget";

const MESSAGE_MILLISECONDS = 3000;

export class Listing extends Widget {
  protected start(signal: AbortSignal): void {
    const status = part(this, "status");
    let timer: number | undefined;
    const copy = async () => {
      const copied = await copyText(find(this, "code").textContent ?? "");
      setText(status, t(copied ? "listing.copied" : "listing.not_copied"));
      clearTimeout(timer);
      timer = setTimeout(() => setText(status, ""), MESSAGE_MILLISECONDS);
    };
    setText(status, "");
    onPress(part(this, "copy"), copy, signal);
  }
}
