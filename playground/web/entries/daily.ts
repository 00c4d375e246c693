// The script of the `daily` widget.

import init from "wasm:daily";
import { startDaily } from "../daily/start";
import { defineTool } from "../tools/element";

defineTool("daily", init, startDaily);
