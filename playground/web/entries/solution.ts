// Ties a solution's list of moves to its player.

import { HanoiSolution } from "../board/solution";
import { define } from "../lib/widget";

define("hanoi-solution", HanoiSolution);
