// The script of the `results` widget.

import { ResultsElement } from "../classes/results";
import { define } from "../lib/widget";

define("hanoi-results", ResultsElement);
