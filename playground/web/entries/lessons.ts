// The widgets of the learning pages. They share one script because they share one engine.

import { Counter } from "../learn/counter";
import { Drill } from "../learn/drill";
import { Induction } from "../learn/induction";
import { Practice } from "../learn/practice";
import { Recursion } from "../learn/recursion";
import { define } from "../lib/widget";

define("hanoi-practice", Practice);
define("hanoi-recursion", Recursion);
define("hanoi-counter", Counter);
define("hanoi-induction", Induction);
define("hanoi-drill", Drill);
