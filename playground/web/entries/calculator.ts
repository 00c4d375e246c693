// The script of the `calculator` widget.

import { define } from "../lib/widget";
import { CalculatorElement } from "../tools/calculator";

define("hanoi-calculator", CalculatorElement);
