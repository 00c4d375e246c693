// Shares, copies or saves an assignment's message or a receipt.

import { setText } from "../lib/dom";
import { copyText, downloadText, fileStem } from "../lib/export";
import { onPress, part } from "../lib/parts";
import { t } from "../lib/strings";

/** Wires the buttons inside `root` to the text of `field`. The text's first line names the file. */
export function wireSending(root: HTMLElement, field: HTMLTextAreaElement, signal: AbortSignal): void {
  async function share(): Promise<void> {
    try {
      await navigator.share({ text: field.value });
    } catch (error) {
      // AbortError only means that the user closed the share sheet.
      if ((error as Error).name !== "AbortError") await copyField(root, field);
    }
  }

  function save(): void {
    downloadText(`${fileStem(field.value.split("\n", 1))}.txt`, field.value, "text/plain");
  }

  onPress(part(root, "copy"), () => copyField(root, field), signal);
  onPress(part(root, "share"), share, signal);
  onPress(part(root, "save"), save, signal);
  part(root, "share").hidden = !("share" in navigator);
}

export async function copyField(root: HTMLElement, field: HTMLTextAreaElement): Promise<void> {
  const copied = await copyText(field.value);
  if (!copied) field.select();
  setText(part(root, "sent"), t(copied ? "homework.copied" : "homework.not_copied"));
  part(root, "sent").scrollIntoView({ block: "nearest" });
}
