// Copies text to the clipboard, and downloads files.

import { create } from "./dom";
import { t } from "./strings";

const ADVICE_MILLISECONDS = 12_000;

/** Returns whether the text was copied. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelection(text);
  }
}

/** A fallback for plain http and most frames, which have no clipboard API but still support `execCommand`. */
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
  download(fileName, new Blob([text], { type: `${type};charset=utf-8` }));
}

export function download(fileName: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  create("a", { href, download: fileName }).click();
  // Some browsers read the URL only after the reader has chosen a folder.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  if (matchMedia("(pointer: coarse)").matches) adviseOnSaving();
}

/** The browser inside a phone's app may drop a download, and a page cannot tell whether it did. */
function adviseOnSaving(): void {
  document.querySelector(".save-advice")?.remove();
  const advice = document.body.appendChild(create("p", { class: "save-advice no-print", role: "status" }));
  // A live region is read only if it changes after it is in the page.
  setTimeout(() => {
    advice.append(t("export.not_saved"));
    addEventListener("click", () => advice.remove(), { once: true });
  });
  setTimeout(() => advice.remove(), ADVICE_MILLISECONDS);
}

/** Joins the words of `phrases` into a file name, without an extension, that is valid on any system. */
export function fileStem(phrases: string[], separator = "-"): string {
  const words = phrases.join(" ").match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return words.join(separator).slice(0, 120);
}
