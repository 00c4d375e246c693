// Fetches a large script when a widget needs it. This works from disk, where `import()` does not.

import { create } from "./dom";
import { runStored, type ScriptName } from "./stored-scripts";
import { lookup } from "./strings";
import { LoadError } from "./widget";

const arrivals = new Map<ScriptName, Promise<unknown>>();

/** Resolves once the script has run. After a failure, the next call tries again. */
export function loadScript(name: ScriptName): Promise<unknown> {
  const arrival = arrivals.get(name) ?? fetchScript(name);
  arrivals.set(name, arrival);
  return arrival;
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
