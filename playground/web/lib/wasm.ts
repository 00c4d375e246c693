// Starts the engine that a script carries: `import init from "wasm:NAME"`, then `await startEngine(init)`.

import { nextTask } from "./dom";
import { LoadError } from "./widget";

const EMPTY_MODULE = [0, 97, 115, 109, 1, 0, 0, 0];

let engine: Promise<unknown> | undefined;

/** Throws where WebAssembly is missing or forbidden, as in Lockdown Mode or under a strict security policy. */
export function requireWasm(): void {
  try {
    new WebAssembly.Module(new Uint8Array(EMPTY_MODULE));
  } catch {
    throw new LoadError("unsupported");
  }
}

export async function startEngine(init: () => Promise<unknown>): Promise<void> {
  engine ??= nextTask().then(requireWasm).then(init);
  await engine;
  // Continue each widget in its own task. Starting them all in one would block a slow phone.
  await nextTask();
}
