// The script of the `solver` widget.

import init from "wasm:solver";
import { startSolver } from "../solver/start";
import { defineTool } from "../tools/element";

defineTool("solver", init, startSolver);
