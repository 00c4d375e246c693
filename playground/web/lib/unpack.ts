// Decodes the data embedded in a script, deflated and in base64: an engine, a worker, a problem's versions or a script.

import { inflateSync, strToU8 } from "fflate";

export function unpack(packed: string): Uint8Array<ArrayBuffer> {
  return inflateSync(strToU8(atob(packed), true)) as Uint8Array<ArrayBuffer>;
}
