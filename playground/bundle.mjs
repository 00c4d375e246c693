// Builds each playground/web/entries/NAME.ts into one classic script, templates/scripts/NAME.js.
// Browsers refuse `fetch` and module scripts from file://, so the WebAssembly travels inside the script.
//
//   node playground/bundle.mjs            every script, and the fingerprint of their sources
//   node playground/bundle.mjs NAME…      only these scripts
//   node playground/bundle.mjs --out DIR  write to DIR instead
//   node playground/bundle.mjs --check    only verify the committed fingerprint

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { basename, delimiter, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const SCRIPTS = join(ROOT, "templates/scripts");
const ENTRIES = join(ROOT, "playground/web/entries");
const INPUTS = ["engine/src", "engine/Cargo.toml", "wasm/src", "wasm/Cargo.toml", "web", "bundle.mjs"];
const WASM_OPT_FLAGS = ["-Oz", "--enable-bulk-memory", "--enable-nontrapping-float-to-int", "--enable-sign-ext"];
/** Has Chrome compile the script as it arrives, off the main thread, and not a function at a time during the first tap. */
const EAGER = "//# allFunctionsCalledOnLoad\n";

/** @type {(path: string) => string[]} */
function filesUnder(path) {
  if (!statSync(join(ROOT, path)).isDirectory()) return [path];
  const names = readdirSync(join(ROOT, path)).filter((name) => !name.startsWith("."));
  return names.flatMap((name) => filesUnder(`${path}/${name}`));
}

/** The hash that src/source/bundle.rs recomputes. */
function fingerprint() {
  const hash = createHash("sha256");
  for (const path of INPUTS.flatMap((input) => filesUnder(`playground/${input}`)).sort()) {
    const bytes = readFileSync(join(ROOT, path)).filter((byte) => byte !== 0x0d);
    hash.update(`${path}\0`).update(bytes).update("\0");
  }
  return hash.digest("hex");
}

/** Finds the tools that tests/run installs, and keeps this machine's folders out of the WebAssembly. */
function toolEnvironment() {
  const installed = ["conda", "tools"].map((folder) => join(homedir(), ".cache/hanoi-site", folder, "bin"));
  const sysroot = execFileSync("rustc", ["--print", "sysroot"], { encoding: "utf8" }).trim();
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  return {
    ...process.env,
    PATH: [...installed, process.env.PATH].join(delimiter),
    CARGO_ENCODED_RUSTFLAGS: `--remap-path-prefix=${cargoHome}=cargo\x1f--remap-path-prefix=${sysroot}=rust`,
  };
}

/**
 * Builds hanoi-wasm with one cargo feature. tsconfig.json finds the types that this leaves in the folder.
 * @param {string} feature
 */
function buildWasm(feature) {
  const folder = join(ROOT, "playground/wasm/pkg", feature);
  /** @type {import("node:child_process").ExecFileSyncOptions} */
  const options = { env: toolEnvironment(), stdio: "inherit" };
  const flags = "--mode no-install --target web --profile wasm --no-pack --no-opt --out-name engine".split(" ");
  const crate = join(ROOT, "playground/wasm");
  execFileSync("wasm-pack", ["--quiet", "build", ...flags, "-d", folder, crate, "--", "-F", feature], options);
  const wasmOpt = join(ROOT, "node_modules/binaryen/bin/wasm-opt");
  const files = [join(folder, "engine_bg.wasm"), "-o", join(folder, "engine.wasm")];
  execFileSync(process.execPath, [wasmOpt, ...WASM_OPT_FLAGS, "--strip-producers", ...files], options);
  return folder;
}

/**
 * wasm-bindgen's module, with a default export that starts the embedded bytes.
 * They are gzipped first, because a server's own compression does badly on base64: a third more would travel.
 * @param {string} feature
 */
function wasmModule(feature) {
  const folder = buildWasm(feature);
  const packed = gzipSync(readFileSync(join(folder, "engine.wasm")), { level: 9 }).toString("base64");
  const contents = `
    import init from "./engine.js";
    export * from "./engine.js";
    export default async () => {
      const text = atob("${packed}");
      const packed = new Uint8Array(text.length);
      for (let index = 0; index < text.length; index++) packed[index] = text.charCodeAt(index);
      const stream = new Response(packed).body.pipeThrough(new DecompressionStream("gzip"));
      return init({ module_or_path: await new Response(stream).arrayBuffer() });
    };`;
  return { resolveDir: folder, contents };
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
 * The licences of bundled npm packages ask that their notice goes with every copy.
 * @param {object} inputs
 */
function notices(inputs) {
  const packages = Object.keys(inputs).flatMap((path) => path.match(/node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);
  /** @param {string} folder */
  const notice = (folder) => {
    const licence = readdirSync(join(ROOT, folder)).find((name) => /^licen[cs]e/i.test(name));
    if (!licence) throw new Error(`${folder} has no licence file`);
    return `/*! ${basename(folder)}\n${readFileSync(join(ROOT, folder, licence), "utf8").trim()}\n*/\n`;
  };
  return [...new Set(packages)].map(notice).join("");
}

/** @type {(name: string, out: string) => Promise<void>} */
async function bundle(name, out) {
  // Imported late, so that --check needs no npm package.
  const { build } = await import("esbuild");
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: [join(ENTRIES, `${name}.ts`)],
    bundle: true,
    format: "iife",
    target: "es2022",
    minify: true,
    // wasm-bindgen names it only on the path that fetches the module, which is never taken.
    define: { "import.meta.url": "undefined" },
    plugins: [embedWasm],
    metafile: true,
    write: false,
  });
  const script = EAGER + notices(metafile.inputs) + outputFiles[0].text;
  writeFileSync(join(out, `${name}.js`), script);
  console.error(`${name}.js: ${(gzipSync(script).length / 1000).toFixed(1)} kB gzipped`);
}

function check() {
  const file = join(SCRIPTS, "fingerprint");
  if (existsSync(file) && readFileSync(file, "utf8").trim() === fingerprint()) return;
  console.error("The scripts in templates/scripts are older than playground/. Run `npm run bundle` and commit them.");
  process.exitCode = 1;
}

/** @type {(names: string[], out: string) => Promise<void>} */
async function bundleAll(names, out) {
  mkdirSync(out, { recursive: true });
  const every = readdirSync(ENTRIES).flatMap((file) => file.match(/^(\w[\w-]*)\.ts$/)?.[1] ?? []);
  for (const name of names.length > 0 ? names : every) await bundle(name, out);
  if (names.length === 0) writeFileSync(join(out, "fingerprint"), `${fingerprint()}\n`);
}

const { values, positionals } = parseArgs({
  options: { out: { type: "string", default: SCRIPTS }, check: { type: "boolean" } },
  allowPositionals: true,
});
if (values.check) check();
else await bundleAll(positionals, resolve(values.out));
