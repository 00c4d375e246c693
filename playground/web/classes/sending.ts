// Copies or shares a link or a receipt.

import { setText } from "../lib/dom";
import { copyText } from "../lib/export";
import { onPress, part } from "../lib/parts";
import { t } from "../lib/strings";

/** Wires the Copy and Share buttons inside `root` to the text of `field`. */
export function wireSending(root: HTMLElement, field: HTMLTextAreaElement, signal: AbortSignal): void {
  async function copy(): Promise<void> {
    const copied = await copyText(field.value);
    if (!copied) field.select();
    setText(part(root, "sent"), t(copied ? "homework.copied" : "homework.not_copied"));
    part(root, "sent").scrollIntoView({ block: "nearest" });
  }

  async function share(): Promise<void> {
    try {
      await navigator.share({ text: field.value });
    } catch (error) {
      // AbortError only means that the user closed the share sheet.
      if ((error as Error).name !== "AbortError") await copy();
    }
  }

  onPress(part(root, "copy"), copy, signal);
  onPress(part(root, "share"), share, signal);
  part(root, "share").hidden = !("share" in navigator);
}
