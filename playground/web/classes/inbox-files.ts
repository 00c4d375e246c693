// The text of the files that a teacher drops: receipts, exported chats, and the ZIP archives that WhatsApp makes.

import { unzipSync } from "fflate";

export const MOST_MEGABYTES = 50;
export const MOST_BYTES = MOST_MEGABYTES * 1e6;

/** Throws a `RangeError` past the limit, and another error for an archive that cannot be opened. */
export async function readTexts(file: File): Promise<string[]> {
  if (file.size > MOST_BYTES) throw new RangeError(file.name);
  if (!/\.zip$/i.test(file.name)) return [await readText(file)];

  let unpacked = 0;
  const entries = unzipSync(new Uint8Array(await file.arrayBuffer()), {
    filter({ name, originalSize }) {
      const isText = /\.txt$/i.test(name);
      if (isText) unpacked += originalSize;
      if (unpacked > MOST_BYTES) throw new RangeError(file.name);
      return isText;
    },
  });
  return Promise.all(Object.values(entries).map((bytes) => readText(new Blob([bytes as BlobPart]))));
}

/** Unlike `Blob.text`, `FileReader` honours the byte-order mark of a file that Notepad saved as UTF-16. */
function readText(blob: Blob): Promise<string> {
  const reader = new FileReader();
  reader.readAsText(blob);
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
  });
}
