// Runs a script that the single file holds as text. Its router must run in very old browsers, so this imports little.

import { create } from "./dom";
import { unpack } from "./unpack";

/** One of `ON_DEMAND` in src/render/assets.rs, or a script that the page borrows from a lab or a path. */
export type ScriptName = `${string}.js`;

/** Outside the single file, this does nothing. */
export function runStored(name: ScriptName): void {
  const stored = document.querySelector(`script[data-script="${name}"]`);
  if (!stored) return;
  const text = stored.hasAttribute("data-packed")
    ? new TextDecoder().decode(unpack(stored.textContent))
    : stored.textContent;
  stored.replaceWith(create("script", {}, text));
}
