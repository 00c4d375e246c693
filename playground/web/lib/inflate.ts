// Unpacks a script's wasm.

import { loadScript } from "./later";

declare global {
  /** Set by entries/inflate-later.ts. */
  var inflateLater: ((packed: Uint8Array) => Uint8Array) | undefined;
}

/** It holds up the page less than a library does. Fails in Safari before 16.4. */
export async function inflateByBrowser(packed: Uint8Array<ArrayBuffer>): Promise<ArrayBuffer> {
  // eslint-disable-next-line tscompat/tscompat -- Every caller falls back on a library.
  const stream = new Response(packed).body?.pipeThrough(new DecompressionStream("deflate-raw"));
  return new Response(stream).arrayBuffer();
}

/** For the board. The library weighs nearly 3 kB, so only a browser that needs it fetches it. */
export async function inflateByFetchedLibrary(packed: Uint8Array): Promise<Uint8Array> {
  await loadScript("inflate-later");
  if (!globalThis.inflateLater) throw new Error("inflate-later.js did not arrive");
  return globalThis.inflateLater(packed);
}
