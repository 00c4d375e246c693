// The widgets of the learning pages. They share one script because they share one engine.

import { Counter } from "../lessons/counter";
import { Drill } from "../lessons/drill";
import { Induction } from "../lessons/induction";
import { Practice } from "../lessons/practice";
import { Recursion } from "../lessons/recursion";
import { define } from "../lib/dom";

define("hanoi-practice", Practice);
define("hanoi-recursion", Recursion);
define("hanoi-counter", Counter);
define("hanoi-induction", Induction);
define("hanoi-drill", Drill);
