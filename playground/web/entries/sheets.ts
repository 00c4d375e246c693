// The script of the `sheet` widget.

import { define } from "../lib/dom";
import { SheetsElement } from "../paper/sheets";

define("hanoi-sheets", SheetsElement);
