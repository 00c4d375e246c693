// The script of the `worksheet` widget's form.

import { define } from "../lib/widget";
import { ClassSetElement } from "../paper/class-set";

define("hanoi-class-set", ClassSetElement);
