// The script of the `map` widget.

import init from "wasm:map";
import { defineTool } from "../tools/fault";
import { startMap } from "../tools/map";

defineTool("map", init, startMap);
