// Bundles one entry, with the wasm that it imports and the notices of the npm packages inside it.

import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { minify_sync } from "terser";
import { embedPacked } from "./embed.mjs";
import { packages, ROOT, readText } from "./inputs.mjs";
import { shrunkModule } from "./shrink.mjs";
import { bindings } from "./wasm.mjs";

const ENTRIES = join(ROOT, "playground/web/entries");

/** The oldest browsers that the site works in. */
const FLOOR = ["chrome109", "firefox115", "safari15.4"];

/** These entries tell still older browsers what they lack, so they must be able to run them. */
const FOR_ANY_BROWSER = ["page", "offline"];

/** The home page loads these. A second minifier takes 4% more off them, which its limit on weight needs. */
const ON_HOME_PAGE = ["page", "board"];

/** Has Chrome compile the script as it arrives, off the main thread, and not a function at a time during the first tap. */
const EAGER = "//# allFunctionsCalledOnLoad\n";

export function entries() {
  return readdirSync(ENTRIES).flatMap((file) => file.match(/^(\w[\w-]*)\.ts$/)?.[1] ?? []);
}

/**
 * The text of an entry's files, by name. All but the board have one.
 * @param {string} name
 */
export async function buildScript(name) {
  /** @type {string[]} */
  const constants = [];
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: [join(ENTRIES, `${name}.ts`)],
    bundle: true,
    format: "iife",
    target: FOR_ANY_BROWSER.includes(name) ? "es2015" : FLOOR,
    minify: true,
    // wasm-bindgen names it only where it fetches the module, and that is left out.
    define: { "import.meta.url": "undefined" },
    // The code editor's layout is put in the page by its script.
    loader: { ".css": "text" },
    plugins: [embedWasm(constants), embedPacked],
    metafile: true,
    write: false,
  });
  const { text } = outputFiles[0];
  const smallest = ON_HOME_PAGE.includes(name) ? `${minify_sync(text, { compress: { passes: 2 } }).code}\n` : text;
  const code = bundledPackages(metafile.inputs).map(notice).join("") + smallest;
  const bytes = constants.sort().join();
  if (!bytes) return { [`${name}.js`]: EAGER + code };
  // Base64 in the middle of code spoils a server's compression of both. It does less harm first, and none in a file of
  // its own, which saves the home page a kilobyte.
  if (name === "board") return { "board-engine.js": `var ${bytes};\n`, "board.js": EAGER + code };
  return { [`${name}.js`]: `${EAGER}"use strict";{const ${bytes};\n${code}}\n` };
}

/**
 * Lets a script import `wasm:FEATURE`, and adds to `constants` the declaration of its bytes.
 * @type {(constants: string[]) => import("esbuild").Plugin}
 */
const embedWasm = (constants) => ({
  name: "embed-wasm",
  setup(build) {
    build.onResolve({ filter: /^wasm:/ }, ({ path }) => ({ path: path.slice("wasm:".length), namespace: "wasm" }));
    build.onLoad({ filter: /./, namespace: "wasm" }, ({ path }) => wasmModule(path, constants));
  },
});

/**
 * wasm-bindgen's module, with a default export that starts the embedded bytes in place of its own, which fetches them.
 * They are deflated first, because a server's own compression does badly on base64: a third more would travel.
 * @param {string} feature
 * @param {string[]} constants
 */
async function wasmModule(feature, constants) {
  const folder = await bindings(feature);
  const { packed, glue } = await shrunkModule(folder);
  const constant = `PACKED_${feature.replaceAll("-", "_")}`;
  constants.push(`${constant}="${packed.toString("base64")}"`);
  const contents = `
    import { inflateByBrowser } from "../../../web/lib/inflate";
    ${inflaterImport(feature)}
    ${glue.replace("export { initSync, __wbg_init as default };", "")}
    export default async () => {
      const text = atob(${constant});
      const packed = new Uint8Array(text.length);
      for (let index = 0; index < text.length; index++) packed[index] = text.charCodeAt(index);
      const bytes = await inflateByBrowser(packed).catch(() => inflate(packed));
      const { instance, module } = await WebAssembly.instantiate(bytes, __wbg_get_imports());
      return __wbg_finalize_init(instance, module);
    };`;
  return { resolveDir: folder, contents };
}

/**
 * The library that inflates where the browser cannot.
 * The board is on the home page, whose weight counts most, so it fetches the library only then.
 * @param {string} feature
 */
function inflaterImport(feature) {
  if (feature === "board") return 'import { inflateByFetchedLibrary as inflate } from "../../../web/lib/inflate";';
  // The library builds its tables as it starts, which `import()` puts off.
  return 'const inflate = async (packed) => (await import("../../../web/lib/inflate-library")).inflateSync(packed);';
}

/** @param {object} inputs */
function bundledPackages(inputs) {
  const folders = Object.keys(inputs).flatMap((path) => path.match(/node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);
  const unlisted = folders.find((folder) => !packages().some((locked) => locked.startsWith(`${folder} `)));
  if (unlisted) throw new Error(`Move ${unlisted} to \`dependencies\` in package.json, which the fingerprint covers.`);
  return [...new Set(folders)].sort();
}

/**
 * A package's licence asks that its notice goes with every copy. notices/ has those that a package lacks.
 * @param {string} folder
 */
function notice(folder) {
  const licence = readdirSync(join(ROOT, folder)).find((name) => /^licen[cs]e/i.test(name));
  const path = licence ? `${folder}/${licence}` : `playground/bundler/notices/${basename(folder)}.txt`;
  return `/*! ${basename(folder)}\n${readText(path).trim()}\n*/\n`;
}
