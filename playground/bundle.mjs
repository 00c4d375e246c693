// Builds each playground/web/entries/NAME.ts into one classic script, templates/scripts/NAME.js.
// Browsers refuse `fetch` and module scripts from file://, so the WebAssembly travels inside the script.
//
//   node playground/bundle.mjs            every script, and the fingerprint of their sources
//   node playground/bundle.mjs NAME…      only these scripts
//   node playground/bundle.mjs --out DIR  write to DIR instead
//   node playground/bundle.mjs --types    only what `tsc` needs: the declarations of the wasm and of the string keys
//   node playground/bundle.mjs --check    only compare the committed fingerprint with the sources
//   node playground/bundle.mjs --verify   build everything with no cache, and fail unless the committed bytes result

import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { disableCache } from "./bundler/cache.mjs";
import { fingerprint, ROOT, readText } from "./bundler/inputs.mjs";
import { bindings, features, rustc } from "./bundler/wasm.mjs";

const SCRIPTS = join(ROOT, "templates/scripts");

/** @param {string} message */
function fail(message) {
  console.error(message);
  process.exitCode = 1;
}

function check() {
  if (readText("templates/scripts/fingerprint") === fingerprint()) return;
  fail("The scripts in templates/scripts are older than playground/. Run `npm run bundle` and commit them.");
}

/** Imports its module lazily, as `build` does, so that --check needs no npm package. */
async function declareStringKeys() {
  const { declareKeys } = await import("./bundler/strings.mjs");
  declareKeys();
}

async function declareTypes() {
  await declareStringKeys();
  for (const feature of features()) await bindings(feature);
}

/**
 * The contents of these scripts by file name, or with no names, of everything in templates/scripts.
 * @param {string[]} names
 */
async function build(names) {
  const { buildScript, entries } = await import("./bundler/script.mjs");
  await declareStringKeys();
  /** @type {Map<string, string>} */
  const files = new Map();
  for (const name of names.length > 0 ? names : entries()) {
    const script = await buildScript(name);
    files.set(`${name}.js`, script);
    console.error(`${name}.js: ${(gzipSync(script).length / 1000).toFixed(1)} kB gzipped`);
  }
  if (names.length === 0) files.set("fingerprint", fingerprint());
  return files;
}

/** @type {(names: string[], out: string) => Promise<void>} */
async function write(names, out) {
  mkdirSync(out, { recursive: true });
  for (const [name, text] of await build(names)) writeFileSync(join(out, name), text);
}

async function verify() {
  disableCache();
  const built = await build([]);
  const committed = readdirSync(SCRIPTS).filter((name) => !name.startsWith("."));
  const differs = (/** @type {string} */ name) =>
    !committed.includes(name) || built.get(name) !== readText(`templates/scripts/${name}`);
  const different = [...new Set([...built.keys(), ...committed])].filter(differs);
  if (different.length === 0) return;
  const version = readText("Cargo.toml").match(/^rust-version = "(.*)"/m)?.[1];
  fail(`The sources do not give these files of templates/scripts: ${different.join(", ")}.`);
  fail(`Run \`npm run bundle\` with Rust ${version} and commit the result. This is ${rustc("--version")}.`);
}

const { values, positionals } = parseArgs({
  options: {
    out: { type: "string", default: SCRIPTS },
    types: { type: "boolean" },
    check: { type: "boolean" },
    verify: { type: "boolean" },
  },
  allowPositionals: true,
});
if (values.check) check();
else if (values.types) await declareTypes();
else if (values.verify) await verify();
else await write(positionals, resolve(values.out));
