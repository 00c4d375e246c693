// The script of the `map` widget.

import { define } from "../lib/widget";
import { MapElement } from "../tools/map";

define("hanoi-map", MapElement);
