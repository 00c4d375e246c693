// The buttons above every sheet: those of `sheet`, `worksheet` and `builder`.

import { define } from "../lib/widget";
import { SheetsElement } from "../paper/sheets";

define("hanoi-sheets", SheetsElement);
