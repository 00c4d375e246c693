// Finds the parts of a widget's template. A part has `data-part="NAME"`, or `data-action="NAME"` if users' scripts may
// rely on it. The parts of a widget inside another belong to the inner one alone.

/** The matches inside `root` that belong to the same widget as `root`. */
export function findOwn<Found extends Element = HTMLElement>(root: Element, selector: string): Found[] {
  const owner = root.closest("[data-widget]");
  return Array.from(root.querySelectorAll<Found>(selector)).filter((found) => found.closest("[data-widget]") === owner);
}

export function parts<Found extends Element = HTMLElement>(root: Element, name: string): Found[] {
  return findOwn<Found>(root, `[data-part="${name}"], [data-action="${name}"]`);
}

/** A part that the template draws only in some cases. */
export function optionalPart<Found extends Element = HTMLElement>(root: Element, name: string): Found | null {
  return parts<Found>(root, name)[0] ?? null;
}

export function part<Found extends Element = HTMLElement>(root: Element, name: string): Found {
  const found = optionalPart<Found>(root, name);
  if (!found) throw new Error(`the template has no part "${name}"`);
  return found;
}

/** Dims a button. Unlike `disabled`, this leaves the keyboard's focus on it. */
export function setEnabled(button: Element, enabled: boolean): void {
  button.setAttribute("aria-disabled", String(!enabled));
}

/** Calls `act` when `button` is pressed, unless it is dimmed. */
export function onPress(button: Element, act: () => void, signal: AbortSignal): void {
  button.addEventListener("click", () => button.getAttribute("aria-disabled") !== "true" && act(), { signal });
}
