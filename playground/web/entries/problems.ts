// The script of the `problems` widget, and of every page that shows problems from the bank.

import { define } from "../lib/widget";
import { ProblemsElement } from "../problems/problems";

define("hanoi-problems", ProblemsElement);
