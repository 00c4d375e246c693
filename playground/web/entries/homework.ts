// The homework widgets: the teacher's link, and the student's page.

import { HandoutElement } from "../classes/handout";
import { HomeworkElement } from "../classes/homework";

import { define } from "../lib/widget";

define("hanoi-handout", HandoutElement);
define("hanoi-homework", HomeworkElement);
