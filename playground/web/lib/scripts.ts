// Fetches a large script when a widget needs it. This works from disk, where `import()` does not.

import { create } from "./dom";
import { lookup } from "./strings";
import { unpack } from "./unpack";
import { LoadError } from "./widget";

/** One of `ON_DEMAND` in src/render/assets.rs, or a script that the page borrows from a lab or a path. */
export type ScriptName = `${string}.js`;

const arrivals = new Map<ScriptName, Promise<unknown>>();

/** Resolves once the script has run. After a failure, the next call tries again. */
export function loadScript(name: ScriptName): Promise<unknown> {
  const arrival = arrivals.get(name) ?? fetchScript(name);
  arrivals.set(name, arrival);
  return arrival;
}

/** The single file holds each of these as text, until it is run. Elsewhere, this does nothing. */
export function runStored(name: ScriptName): void {
  const stored = document.querySelector(`script[data-script="${name}"]`);
  if (!stored) return;
  const text = stored.hasAttribute("data-packed")
    ? new TextDecoder().decode(unpack(stored.textContent))
    : stored.textContent;
  stored.replaceWith(create("script", {}, text));
}

function fetchScript(name: ScriptName): Promise<unknown> {
  runStored(name);
  const src = lookup(name);
  // The single file has no URL for it. A saved page already has it, under a different URL.
  if (!src || document.querySelector(`script[data-fetched="${name}"]`)) return Promise.resolve();
  const script = document.head.appendChild(create("script", { src }));
  return new Promise((resolve, reject) => {
    script.onload = () => resolve(script.setAttribute("data-fetched", name));
    script.onerror = () => {
      script.remove();
      arrivals.delete(name);
      reject(new LoadError("failed"));
    };
  });
}
