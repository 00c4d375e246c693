// Keeps a form's output in sync with its fields. Output that does not match the current values is hidden.
//
//   const settle = followFields(form, { output: this, update: () => this.#draw(), signal });
//   printButton.addEventListener("click", () => settle() && print(), { signal });

import { findAll } from "./dom";

export interface Following {
  /** Has `data-stale` while there is no output, which hides every `[data-output]` inside it, on paper too. */
  output: Element;
  /** Makes the output from the fields. If they are invalid, it shows the error and returns false. */
  update(): boolean;
  /** For an output that is slow to make: the milliseconds to wait after a keystroke. */
  pause?: number;
  signal: AbortSignal;
}

/**
 * Calls `update` whenever a field inside `fields` changes, including when the browser restores it after Back.
 *
 * Returns `settle`, which updates the output at once and returns whether there is one. Call it to draw the first
 * output, after setting a field from a script, and before printing, copying, saving or opening.
 */
export function followFields(fields: Element, { output, update, pause, signal }: Following): () => boolean {
  let shownValues: string | undefined;
  let hasOutput = true;
  let timer: number | undefined;

  function settle(): boolean {
    clearTimeout(timer);
    if (valuesOf(fields) !== shownValues) {
      hasOutput = update();
      shownValues = valuesOf(fields);
    }
    setStale(output, !hasOutput);
    return hasOutput;
  }

  function settleSoon(): void {
    if (valuesOf(fields) !== shownValues) setStale(output, true);
    clearTimeout(timer);
    timer = setTimeout(settle, pause);
  }

  for (const type of ["input", "change"]) fields.addEventListener(type, pause ? settleSoon : settle, { signal });
  addEventListener("beforeprint", settle, { signal });
  // On returning to a page, browsers restore its fields without firing `input`.
  addEventListener("pageshow", settle, { signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
  return settle;
}

/** Hides or shows every `[data-output]` inside `output`. */
export function setStale(output: Element, isStale: boolean): void {
  output.toggleAttribute("data-stale", isStale);
}

function valuesOf(fields: Element): string {
  const controls = findAll<HTMLInputElement>(fields, ":is(input, select, textarea):not([readonly])");
  return JSON.stringify(controls.map((control) => [control.value, control.checked]));
}
