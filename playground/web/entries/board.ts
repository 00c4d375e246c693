// The playable board.

import { HanoiBoard } from "../board/element";
import { define } from "../lib/dom";

define("hanoi-board", HanoiBoard);
