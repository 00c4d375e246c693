// Starts the engine that a script carries: `import init from "wasm:NAME"`, then `await startEngine(init)`.

let started: Promise<boolean> | undefined;

/** False where WebAssembly is missing or forbidden, as in Lockdown Mode or under a strict CSP. */
export function startEngine(init: () => Promise<unknown>): Promise<boolean> {
  started ??= init().then(
    () => true,
    () => false,
  );
  return started;
}
