// What the parts of the results page share.

import type { Problems } from "../../lib/problems";
import type { Records } from "../records/records";

export interface Desk {
  /** The widget, which holds the templates. */
  root: HTMLElement;
  problems: Problems;
  records: Records;
  signal: AbortSignal;
  /** Works out the marks again, and draws them. Call it after storing a decision. */
  redraw(): void;
}
