// A page that opens a step at a time, and the tasks that its steps are made of.

import { Circle } from "../learn/circle";
import { Findings } from "../learn/findings";
import { Freeze } from "../learn/freeze";
import { Growth } from "../learn/growth";
import { Path } from "../learn/path";
import { Proof } from "../learn/proof";
import { Trial } from "../learn/trial";
import { define } from "../lib/widget";

define("hanoi-path", Path);
define("hanoi-trial", Trial);
define("hanoi-findings", Findings);
define("hanoi-freeze", Freeze);
define("hanoi-circle", Circle);
define("hanoi-proof", Proof);
define("hanoi-growth", Growth);
