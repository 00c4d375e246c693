// Saves sheets as Word files. The writer itself, in `word/`, is a large script that is loaded on first use.

import { download } from "../lib/export";
import { loadScript } from "../lib/scripts";
import { t } from "../lib/strings";

export interface Written {
  file: Blob;
  /** Whether a picture could not be read, so that only its description is in the file. */
  hasGaps: boolean;
}

export interface WordFile {
  name: string;
  /** All students' sheets, or all pages of a key. */
  sheets: HTMLElement[];
}

declare global {
  interface Window {
    /** Set by `word.js`, unless the browser is too old to run it. `ruler` is where sheets can be laid out unseen. */
    hanoiWord?: (sheets: HTMLElement[], ruler: HTMLElement) => Promise<Written>;
  }
}

/** Returns what to tell the teacher. */
export async function saveWordFiles(files: WordFile[], ruler: HTMLElement): Promise<string> {
  try {
    await loadScript("word.js");
  } catch {
    return t("sheets.word.not_loaded");
  }
  if (!window.hanoiWord) return t("sheets.word.old_browser");
  const sentences = new Set([t("sheets.word.saved", { names: files.map(({ name }) => name).join(", ") })]);
  try {
    for (const { name, sheets } of files) {
      const { file, hasGaps } = await window.hanoiWord(sheets, ruler);
      download(name, file);
      if (hasGaps) sentences.add(t("sheets.word.gaps"));
    }
  } catch (error) {
    console.error(error);
    return t("sheets.word.failed");
  }
  return [...sentences].join(" ");
}
