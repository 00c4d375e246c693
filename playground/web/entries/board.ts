// The playable board.

import { HanoiBoard } from "../board/board";
import { define } from "../lib/dom";

define("hanoi-board", HanoiBoard);
