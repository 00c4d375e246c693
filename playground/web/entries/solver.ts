// The script of the `solver` widget.

import init from "wasm:solver";
import { defineTool } from "../tools/fault";
import { startSolver } from "../tools/solver";

defineTool("solver", init, startSolver);
