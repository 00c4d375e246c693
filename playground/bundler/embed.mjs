// Lets a script carry other scripts and files as text, deflated and in base64.
//
//   import packed from "worker:NAME"     playground/web/lab/workers/NAME.ts, bundled
//   import packed from "packed:PATH"     node_modules/PATH

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { ROOT } from "./inputs.mjs";
import { packed } from "./pack.mjs";

/** @type {import("esbuild").Plugin} */
export const embedPacked = {
  name: "embed-packed",
  setup(script) {
    script.onResolve({ filter: /^worker:/ }, ({ path }) => ({
      path: path.slice("worker:".length),
      namespace: "worker",
    }));
    script.onLoad({ filter: /./, namespace: "worker" }, async ({ path }) => packedText(await worker(path, script)));

    // The path names the package's folder, so that its notice is added.
    script.onResolve({ filter: /^packed:/ }, ({ path }) => ({
      path: `node_modules/${path.slice("packed:".length)}`,
      namespace: "packed",
    }));
    script.onLoad({ filter: /./, namespace: "packed" }, ({ path }) => packedText(readFileSync(join(ROOT, path))));
  },
};

/** @type {(name: string, script: import("esbuild").PluginBuild) => Promise<Uint8Array>} */
async function worker(name, { initialOptions }) {
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: [`playground/web/lab/workers/${name}.ts`],
    bundle: true,
    format: "iife",
    target: initialOptions.target,
    minify: true,
    loader: { ".py": "text" },
    // MicroPython's module doubles as a Node command. These definitions turn that part into dead code.
    define: { process: "undefined", "import.meta.url": "undefined" },
    external: ["module", "path", "url", "fs"],
    write: false,
  });
  return outputFiles[0].contents;
}

/** @type {(bytes: Uint8Array) => Promise<import("esbuild").OnLoadResult>} */
async function packedText(bytes) {
  return { contents: await packed(bytes), loader: "text" };
}
