// Makes a compiled module as small as it can be, without changing what it does.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cached } from "./cache.mjs";
import { packages, ROOT, readText } from "./inputs.mjs";

const WASM_OPT_FLAGS = [
  "--enable-bulk-memory",
  "--enable-nontrapping-float-to-int",
  "--enable-sign-ext",
  "--zero-filled-memory",
  // The first kilobyte is the far end of the stack.
  "--low-memory-unused",
  "-Oz",
  // The first round leaves work for a second.
  "-Oz",
  "--strip-producers",
  "--strip-target-features",
  // It prints the new names.
  "--minify-imports-and-exports-and-modules",
];

/** The standard library's ways into a panic. */
const PANICS = /::panicking::|::(unwrap_failed|expect_failed|slice_index_fail|handle_error|handle_alloc_error)\b/;
/** The files that their messages name. */
const SOURCE_PATHS = /(playground|crates|\/rustc)\/[\w./-]+\.rs\0/g;

/**
 * The module in a folder of `bindings`, optimised and deflated, and wasm-bindgen's glue to go with it.
 * Zopfli packs it smaller than zlib, and to the same bytes on every processor and version of Node.
 * @param {string} folder
 */
export async function shrunkModule(folder) {
  const compiled = readFileSync(join(folder, "engine_bg.wasm"));
  const shrink = async (/** @type {string} */ out) => {
    const file = join(out, "engine.wasm");
    writeFileSync(file, await withSilentPanics(compiled));
    const wasmOpt = [join(ROOT, "node_modules/binaryen/bin/wasm-opt"), ...WASM_OPT_FLAGS, file, "-o", file];
    writeFileSync(join(out, "names.json"), execFileSync(process.execPath, wasmOpt));
    const { deflateAsync } = await import("@gfx/zopfli");
    writeFileSync(join(out, "packed"), await deflateAsync(readFileSync(file), { numiterations: 15 }));
  };
  const tools = packages().filter((name) => /binaryen|zopfli/.test(name));
  const recipe = readText("playground/bundler/shrink.mjs");
  const shrunk = await cached([[recipe + tools.join(), compiled]], shrink);
  const names = JSON.parse(readFileSync(join(shrunk, "names.json"), "utf8"));
  const glue = withShortNames(readFileSync(join(folder, "engine.js"), "utf8"), names);
  return { packed: readFileSync(join(shrunk, "packed")), glue };
}

/**
 * A panic words its message, which nothing in a browser reads, and then traps. This has it trap at once.
 * @param {Uint8Array} compiled
 */
async function withSilentPanics(compiled) {
  const { default: binaryen } = await import("binaryen");
  const module = binaryen.readBinary(compiled);
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const func = module.getFunctionByIndex(index);
    // @ts-expect-error: binaryen's declarations leave out its `Function`.
    if (PANICS.test(binaryen.getFunctionInfo(func).name)) binaryen.Function.setBody(func, module.unreachable());
  }
  // Zeros keep every address as it is, and wasm-opt leaves them out.
  const text = Buffer.from(module.emitBinary()).toString("latin1");
  const blanked = text.replace(SOURCE_PATHS, (path) => "\0".repeat(path.length));
  return Buffer.from(blanked, "latin1");
}

/**
 * The glue, with the names that wasm-opt gave to the module's imports and exports.
 * @type {(glue: string, names: { imports: string[][], exports: string[][] }) => string}
 */
function withShortNames(glue, { imports, exports }) {
  const imported = new Map(imports.map(([, name, short]) => [name, short]));
  const exported = new Map(exports.map(([name, short]) => [name, short]));
  return glue
    .replace('"./engine_bg.js":', "a:")
    .replace(/\w+(?=: function\()/g, (name) => imported.get(name) ?? name)
    .replace(/(?<=\bwasm\.)\w+/g, (name) => exported.get(name) ?? name);
}
