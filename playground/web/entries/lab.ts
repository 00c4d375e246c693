// The script of the `lab` widget, and of a lab's task in homework.

import { AssignedTask } from "../lab/assigned-task";
import { Lab } from "../lab/lab";
import { define } from "../lib/widget";

define("hanoi-lab", Lab);
define("hanoi-lab-task", AssignedTask);
