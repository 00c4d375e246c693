// What the solver, calculator, daily challenge and map share: an element that starts once its engine runs.

import { define, findAll, setText } from "../lib/dom";
import { finder } from "../lib/finder";
import { type Key, t } from "../lib/strings";
import { startEngine } from "../lib/wasm";
import { LiveElement } from "../lib/widget";

/** Brings a tool to life. Everything that it listens to must stop with `signal`. */
type Start = (root: HTMLElement, signal: AbortSignal) => void | Promise<void>;

/** Registers `<hanoi-NAME>`. Its fieldsets are disabled in the HTML, and stay so unless the engine runs. */
export function defineTool(name: string, init: () => Promise<unknown>, start: Start): void {
  class Tool extends LiveElement {
    protected async start(signal: AbortSignal): Promise<void> {
      const runs = await startEngine(init);
      if (signal.aborted) return;
      this.toggleAttribute("data-static", !runs);
      for (const controls of findAll(this, "fieldset[data-tool]")) controls.toggleAttribute("disabled", !runs);
      if (runs) await start(this, signal);
      // A tool with a board leaves the explanation to the board.
      else setText(this.querySelector("[data-tool=no-wasm]"), t(`${name}.no_wasm` as Key));
    }
  }
  define(`hanoi-${name}`, Tool);
}

/** A named piece of a tool's template. The attribute is not `data-part`, which belongs to the board inside. */
export const piece = finder("tool");

/** Shows what is wrong with a field's value in `message`, or clears it. */
export function reportFault(field: Element, message: Element, fault = ""): void {
  field.setAttribute("aria-invalid", String(fault !== ""));
  setText(message, fault);
}
