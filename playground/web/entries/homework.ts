// The homework widgets: the teacher's link, the student's page, and the table of results.

import { HandoutElement } from "../classes/handout";
import { HomeworkElement } from "../classes/homework";
import { ResultsElement } from "../classes/results";
import { define } from "../lib/widget";

define("hanoi-handout", HandoutElement);
define("hanoi-homework", HomeworkElement);
define("hanoi-results", ResultsElement);
