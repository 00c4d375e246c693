// Starts the engine that a script carries: `import init from "wasm:NAME"`, then `await startEngine(init)`.

import { nextTask } from "./dom";

let started: Promise<boolean> | undefined;

/** False where WebAssembly is missing or forbidden, as in Lockdown Mode or under a strict CSP. */
export function startEngine(init: () => Promise<unknown>): Promise<boolean> {
  // In a task of its own: running the script and unpacking the engine would together hold up a slow phone.
  started ??= nextTask()
    .then(init)
    .then(
      () => true,
      () => false,
    );
  return started;
}
