// Errors in the fields of a tool.

import { setText } from "../lib/dom";

/** Shows what is wrong with a field's value in `message`, or clears it. */
export function reportFault(field: Element, message: Element, fault = ""): void {
  field.setAttribute("aria-invalid", String(fault !== ""));
  setText(message, fault);
}
