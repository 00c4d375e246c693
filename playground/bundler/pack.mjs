// Shrinks the data that a script embeds: wasm-opt for our own wasm, and deflate for everything.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cached } from "./cache.mjs";
import { ROOT, readText } from "./inputs.mjs";

const WASM_OPT = join(ROOT, "node_modules/binaryen/bin/wasm-opt");
const WASM_OPT_FLAGS = ["-Oz", "--enable-bulk-memory", "--enable-nontrapping-float-to-int", "--enable-sign-ext"];
const RECIPE = readText("playground/bundler/pack.mjs") + readText("package-lock.json");

/** @param {string} file */
export async function optimised(file) {
  const folder = await cached([RECIPE, "optimised", readFileSync(file)], (out) => {
    execFileSync(process.execPath, [WASM_OPT, ...WASM_OPT_FLAGS, file, "-o", join(out, "engine.wasm")]);
  });
  return readFileSync(join(folder, "engine.wasm"));
}

/**
 * `bytes`, deflated and in base64, for `unpack` in web/lib/unpack.ts. A server's own compression does badly on base64.
 * Zopfli gives the same bytes on every processor and version of Node, which zlib does not.
 * @param {Uint8Array} bytes
 */
export async function packed(bytes) {
  const folder = await cached([RECIPE, "packed", bytes], async (out) => {
    const { deflateAsync } = await import("@gfx/zopfli");
    writeFileSync(join(out, "packed"), await deflateAsync(bytes, { numiterations: 15 }));
  });
  return readFileSync(join(folder, "packed"), "base64");
}
