// Keeps the results of slow steps under a hash of their inputs, in a folder that every checkout shares.

import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { hashOf } from "./inputs.mjs";

let cache = join(homedir(), ".cache/hanoi-site/wasm");

/** From now on, nothing that an earlier run made is used. */
export function disableCache() {
  cache = mkdtempSync(join(tmpdir(), "hanoi-wasm-"));
  process.on("exit", () => rmSync(cache, { recursive: true }));
}

/**
 * The folder that `make` filled for these inputs, now or earlier.
 * @param {(string | Uint8Array)[]} inputs
 * @param {(folder: string) => void | Promise<void>} make
 */
export async function cached(inputs, make) {
  const folder = join(cache, hashOf(...inputs));
  if (existsSync(folder)) return folder;
  mkdirSync(cache, { recursive: true });
  // Filled under another name, so that a run that is killed or fails leaves no half entry.
  const draft = mkdtempSync(`${folder}-draft-`);
  try {
    await make(draft);
    renameSync(draft, folder);
  } catch (error) {
    rmSync(draft, { recursive: true, force: true });
    // Another checkout may have got there first.
    if (!existsSync(folder)) throw error;
  }
  return folder;
}
