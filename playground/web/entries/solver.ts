// The script of the `solver` widget.

import { define } from "../lib/widget";
import { SolverElement } from "../tools/solver";

define("hanoi-solver", SolverElement);
