// The script of the `sheet` widget.

import { define } from "../lib/widget";
import { SheetsElement } from "../paper/sheets";

define("hanoi-sheets", SheetsElement);
