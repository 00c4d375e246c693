// Hands text to the reader, on the clipboard or as a file.

import { create } from "./dom";

/** Whether it worked. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelection(text);
  }
}

/** Plain http and most frames have no clipboard API, but still obey the old command. */
function copyBySelection(text: string): boolean {
  const focused = document.activeElement;
  const area = create("textarea", { readonly: "" }, text);
  Object.assign(area.style, { position: "fixed", top: "0", opacity: "0" });
  document.body.append(area);
  area.select();
  const copied = document.execCommand("copy");
  area.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return copied;
}

export function downloadText(fileName: string, text: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: `${type};charset=utf-8` }));
  create("a", { href, download: fileName }).click();
  // Some browsers read the address only once the reader has chosen a folder.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The words of `phrases`, as a name that a file can have on any system. It has no extension. */
export function fileStem(phrases: string[], separator = "-"): string {
  const words = phrases.join(" ").match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return words.join(separator).slice(0, 120);
}
