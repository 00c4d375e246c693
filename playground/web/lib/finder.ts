// Finds the named parts of a widget's template.

import { find } from "./dom";

/**
 * A function that finds `[data-MARK="name"]`.
 * Widgets that can stand inside one another have different marks, so that none finds a part of another.
 */
export function finder(mark: string) {
  return <Found extends Element = HTMLElement>(root: ParentNode, name: string): Found =>
    find<Found>(root, `[data-${mark}="${name}"]`);
}
