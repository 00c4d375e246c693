// The named pieces of the lab's template. `data-part` belongs to the board inside it.

import { find } from "../lib/dom";
import { finder } from "../lib/finder";

export const piece = finder("piece");

export function onPress(root: ParentNode, action: string, act: () => void, signal: AbortSignal): void {
  const button = find(root, `[data-action="${action}"]`);
  button.addEventListener("click", () => button.getAttribute("aria-disabled") !== "true" && act(), { signal });
}
