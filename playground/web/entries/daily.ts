// The script of the `daily` widget.

import { define } from "../lib/widget";
import { DailyElement } from "../tools/daily";

define("hanoi-daily", DailyElement);
