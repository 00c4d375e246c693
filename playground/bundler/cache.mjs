// Caches the results of slow steps by a hash of their inputs, in a folder that every checkout shares.

import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { hashOf } from "./inputs.mjs";

let cache = join(homedir(), ".cache/hanoi-site/wasm");

/** Switches to an empty temporary cache, so that no result of an earlier run is used. */
export function disableCache() {
  cache = mkdtempSync(join(tmpdir(), "hanoi-wasm-"));
  process.on("exit", () => rmSync(cache, { recursive: true }));
}

/**
 * Returns the cache folder for these inputs. If there is none yet, `make` fills it.
 * @param {(string | Uint8Array)[]} inputs
 * @param {(folder: string) => void | Promise<void>} make
 */
export async function cached(inputs, make) {
  const folder = join(cache, hashOf(...inputs));
  if (existsSync(folder)) return folder;
  mkdirSync(cache, { recursive: true });
  // Fill a temporary folder and rename it, so that a killed or failed run leaves no partial entry.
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
