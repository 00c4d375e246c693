// Bundles one entry, with the wasm that it imports and the notices of the npm packages inside it.

import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { embedPacked } from "./embed.mjs";
import { ROOT, readText } from "./inputs.mjs";
import { optimised, packed } from "./pack.mjs";
import { bindings } from "./wasm.mjs";

const ENTRIES = join(ROOT, "playground/web/entries");

/** The oldest browsers that the site works in. */
const FLOOR = ["chrome109", "firefox115", "safari15.4"];

/** These entries show a notice in browsers older than `FLOOR`, so those browsers must be able to run them. */
const FOR_ANY_BROWSER = ["page", "offline"];

export function entries() {
  return readdirSync(ENTRIES).flatMap((file) => file.match(/^(\w[\w-]*)\.ts$/)?.[1] ?? []);
}

/** @param {string} name */
export async function buildScript(name) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: [join(ENTRIES, `${name}.ts`)],
    bundle: true,
    format: "iife",
    target: FOR_ANY_BROWSER.includes(name) ? "es2015" : FLOOR,
    minify: true,
    // wasm-bindgen uses it only in the code that fetches the module, which is not bundled.
    define: { "import.meta.url": "undefined" },
    // The lab inserts the code editor's stylesheet into the page, and the Word writer gives its own to `docx`.
    loader: { ".css": "text" },
    plugins: [embedWasm, embedPacked],
    metafile: true,
    write: false,
  });
  return bundledPackages(metafile.inputs).map(notice).join("") + outputFiles[0].text;
}

/**
 * Lets a script import `wasm:FEATURE`.
 * @type {import("esbuild").Plugin}
 */
const embedWasm = {
  name: "embed-wasm",
  setup(build) {
    build.onResolve({ filter: /^wasm:/ }, ({ path }) => ({ path: path.slice("wasm:".length), namespace: "wasm" }));
    build.onLoad({ filter: /./, namespace: "wasm" }, ({ path }) => wasmModule(path));
  },
};

/**
 * wasm-bindgen's module, whose default export starts the embedded bytes and fetches nothing.
 * @param {string} feature
 */
async function wasmModule(feature) {
  const folder = await bindings(feature);
  const contents = `
    import { unpack } from "../../../web/lib/unpack";
    import { initSync } from "./engine.js";
    export * from "./engine.js";
    const PACKED = "${await packed(await optimised(join(folder, "engine_bg.wasm")))}";
    export default async () => initSync({ module: await WebAssembly.compile(unpack(PACKED)) });`;
  return { resolveDir: folder, contents };
}

/** @param {object} inputs */
function bundledPackages(inputs) {
  const folders = Object.keys(inputs).flatMap((path) => path.match(/node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);
  return [...new Set(folders)].sort();
}

/**
 * A package's licence, as a comment. It must ship with every copy. notices/ has those that packages leave out.
 * @param {string} folder
 */
function notice(folder) {
  const licence = readdirSync(join(ROOT, folder)).find((name) => /^licen[cs]e/i.test(name));
  const path = licence ? `${folder}/${licence}` : `playground/bundler/notices/${basename(folder)}.txt`;
  return `/*! ${basename(folder)}\n${readText(path).trim()}\n*/\n`;
}
