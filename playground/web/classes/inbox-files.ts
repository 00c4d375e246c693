// The text of the files that people bring: receipts, exported chats, web pages, and archives of any of those.

import { unzipSync } from "fflate";

export const MOST_MEGABYTES = 50;
export const MOST_BYTES = MOST_MEGABYTES * 1e6;

/** The files of an archive that are read. A Word document and a workbook are archives of XML files. */
const TEXT_FILE = /(\.(txt|csv|tsv|json|eml|md|html?|xml)|(^|\/)[^./]+)$/i;
const MARKUP_FILE = /\.(html?|xml)$/i;
/** Folders, and what an archiver or an office program adds of its own. */
const HOUSEKEEPING = /\/$|^__MACOSX\/|\.(rels|DS_Store)$/;

export interface Contents {
  texts: string[];
  /** The names of the files in an archive that were not read. */
  skipped: string[];
}

/** Throws a `RangeError` past the limit, and another error for an archive that cannot be opened. */
export async function readContents(file: File): Promise<Contents> {
  if (file.size > MOST_BYTES) throw new RangeError(file.name);
  // Chat apps often save an archive without its ending, so go by its first bytes too.
  const isArchive = /\.zip$/i.test(file.name) || (await file.slice(0, 4).text()) === "PK\x03\x04";
  if (!isArchive) return { texts: [await readText(file.name, file)], skipped: [] };

  const skipped: string[] = [];
  let unpacked = 0;
  const entries = unzipSync(new Uint8Array(await file.arrayBuffer()), {
    filter({ name, originalSize }) {
      if (HOUSEKEEPING.test(name)) return false;
      const isText = TEXT_FILE.test(name);
      if (isText) unpacked += originalSize;
      else skipped.push(name);
      if (unpacked > MOST_BYTES) throw new RangeError(file.name);
      return isText;
    },
  });
  const texts = Object.entries(entries).map(([name, bytes]) => readText(name, new Blob([bytes as BlobPart])));
  return { texts: await Promise.all(texts), skipped };
}

/** Unlike `Blob.text`, `FileReader` honours the byte-order mark of a file that Notepad saved as UTF-16. */
async function readText(name: string, blob: Blob): Promise<string> {
  const reader = new FileReader();
  reader.readAsText(blob);
  const text = await new Promise<string>((resolve, reject) => {
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
  });
  return MARKUP_FILE.test(name) ? withoutMarkup(text) : text;
}

/** A parsed document that is in no page runs no script and loads nothing. */
function withoutMarkup(markup: string): string {
  const { body } = new DOMParser().parseFromString(markup, "text/html");
  for (const unseen of body.querySelectorAll("script, style")) unseen.remove();
  return body.textContent ?? "";
}
