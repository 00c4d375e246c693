// The script of the list of all problems.

import { define } from "../lib/widget";
import { ProgressElement } from "../problems/list";

define("hanoi-progress", ProgressElement);
