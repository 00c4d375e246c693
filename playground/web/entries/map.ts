// The script of the `map` widget.

import init from "wasm:map";
import { startMap } from "../map/start";
import { defineTool } from "../tools/element";

defineTool("map", init, startMap);
