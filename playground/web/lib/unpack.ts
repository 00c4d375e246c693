// Decodes the data embedded in a script, deflated and in base64: an engine, a worker, or a problem's versions.

import { inflateSync, strToU8 } from "fflate";

export function unpack(packed: string): Uint8Array<ArrayBuffer> {
  return inflateSync(strToU8(atob(packed), true)) as Uint8Array<ArrayBuffer>;
}
