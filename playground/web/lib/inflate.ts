// Unpacks the board's wasm. The library weighs nearly 3 kB, so only a browser that needs it fetches it.

import { loadScript } from "./later";

declare global {
  /** Set by entries/inflate-later.ts. */
  var inflateLater: ((packed: Uint8Array) => Uint8Array) | undefined;
}

export async function inflate(packed: Uint8Array<ArrayBuffer>): Promise<ArrayBuffer | Uint8Array> {
  try {
    // eslint-disable-next-line tscompat/tscompat -- Safari has it from 16.4, and before that takes the other path.
    const stream = new Response(packed).body?.pipeThrough(new DecompressionStream("deflate-raw"));
    return await new Response(stream).arrayBuffer();
  } catch {
    await loadScript("inflate-later");
    if (!globalThis.inflateLater) throw new Error("inflate-later.js did not arrive");
    return globalThis.inflateLater(packed);
  }
}
