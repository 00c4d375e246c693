// Compiles one Cargo feature of hanoi-wasm. The output depends on the sources and tool versions, not on the machine.

import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { cached } from "./cache.mjs";
import { ROOT, readText, rustInputs } from "./inputs.mjs";

const WASM_PACK_FLAGS = "--mode no-install --target web --profile wasm --no-pack --no-opt --out-name engine".split(" ");

const RECIPE = readText("playground/bundler/wasm.mjs");

/** @param {string[]} flags */
export function rustc(...flags) {
  return execFileSync("rustc", flags, { encoding: "utf8" }).trim();
}

export function features() {
  const table = readText("playground/wasm/Cargo.toml").split("[features]")[1].split("\n[")[0];
  return table.match(/^[\w-]+(?= =)/gm) ?? [];
}

/**
 * wasm-bindgen's output for a feature, in the folder where tsconfig.json looks for its declarations.
 * @param {string} feature
 */
export async function bindings(feature) {
  const sources = rustInputs();
  const compile = (/** @type {string} */ out) => {
    const crate = join(ROOT, "playground/wasm");
    const flags = ["--quiet", "build", ...WASM_PACK_FLAGS, "-d", out, crate, "--", "-F", feature];
    execFileSync("wasm-pack", flags, { env: toolEnvironment(), stdio: "inherit" });
    if (rustInputs() !== sources) throw new Error("The Rust sources changed during the build. Run it again.");
  };
  const built = await cached([RECIPE, feature, sources, rustc("--version")], compile);
  const folder = join(ROOT, "playground/wasm/pkg", feature);
  cpSync(built, folder, { recursive: true });
  return folder;
}

/** The environment for wasm-pack. Its PATH includes the tools that tests/run installs. */
function toolEnvironment() {
  const installed = ["conda", "tools"].map((folder) => join(homedir(), ".cache/hanoi-site", folder, "bin"));
  const remaps = machineFolders().map(([folder, name]) => `--remap-path-prefix=${folder}=${name}`);
  return {
    ...process.env,
    PATH: [...installed, process.env.PATH].join(delimiter),
    CARGO_ENCODED_RUSTFLAGS: remaps.join("\x1f"),
  };
}

/** The folders that appear in panic messages, each with a replacement that is the same on every machine. */
function machineFolders() {
  const registries = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry/src");
  if (!existsSync(registries)) execFileSync("cargo", ["fetch", "--locked"], { cwd: ROOT, stdio: "inherit" });
  const crates = readdirSync(registries).map((registry) => [join(registries, registry), "crates"]);
  // If the standard library's sources are installed, rustc uses their path instead of `/rustc/COMMIT`.
  const commit = rustc("-vV").match(/commit-hash: (\w+)/)?.[1];
  const library = [join(rustc("--print", "sysroot"), "lib/rustlib/src/rust"), `/rustc/${commit}`];
  return [...crates, library];
}
