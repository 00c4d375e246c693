// The script of the `lab` widget.

import { Lab } from "../lab/lab";
import { define } from "../lib/widget";

define("hanoi-lab", Lab);
