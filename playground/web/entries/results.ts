// The script of the `results` widget.

import { ResultsElement } from "../classes/results/results";
import { define } from "../lib/widget";

define("hanoi-results", ResultsElement);
