// The playable board.

import { HanoiBoard } from "../board/board";
import { define } from "../lib/widget";

define("hanoi-board", HanoiBoard);
