// The script of the `print` widget.

import { define } from "../lib/widget";
import { PrintElement } from "../paper/print-button";

define("hanoi-print", PrintElement);
