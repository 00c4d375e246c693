// The files that the scripts are made from, and their hashes.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

const RUST_SOURCES = ["engine/src", "engine/Cargo.toml", "wasm/src", "wasm/Cargo.toml"];
const WEB_SOURCES = ["web", "bundle.mjs", "bundler"];
const HASH_DIGITS = 16;

/**
 * Reads a file and strips carriage returns, which a checkout on Windows may add.
 * @param {string} path
 */
export function readText(path) {
  return readFileSync(join(ROOT, path), "utf8").replaceAll("\r", "");
}

/** @param {(string | Uint8Array)[]} parts */
export function hashOf(...parts) {
  return parts
    .reduce((hash, part) => hash.update(part), createHash("sha256"))
    .digest("hex")
    .slice(0, HASH_DIGITS);
}

/** The hash and path of every source, one to a line. src/source/bundle.rs checks them at each build. */
export function fingerprint() {
  return listing(sources([...RUST_SOURCES, ...WEB_SOURCES]));
}

/** The hash and path of every file that the wasm is compiled from. */
export function rustInputs() {
  return listing([...sources(RUST_SOURCES), "Cargo.toml", "Cargo.lock"]);
}

/** @param {string[]} paths */
function listing(paths) {
  return paths.map((path) => `${hashOf(readText(path))} ${path}\n`).join("");
}

/** @param {string[]} names */
function sources(names) {
  return names.flatMap((name) => filesUnder(`playground/${name}`)).sort();
}

/** @type {(path: string) => string[]} */
function filesUnder(path) {
  if (!statSync(join(ROOT, path)).isDirectory()) return [path];
  const names = readdirSync(join(ROOT, path)).filter((name) => !name.startsWith("."));
  return names.flatMap((name) => filesUnder(`${path}/${name}`));
}
