// Ties a solution's list of moves to its player.

import { define } from "../lib/dom";
import { HanoiSolution } from "../solution/element";

define("hanoi-solution", HanoiSolution);
