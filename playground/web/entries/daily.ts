// The script of the `daily` widget.

import init from "wasm:daily";
import { startDaily } from "../tools/daily";
import { defineTool } from "../tools/fault";

defineTool("daily", init, startDaily);
