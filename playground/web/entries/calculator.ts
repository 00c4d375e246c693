// The script of the `calculator` widget.

import init from "wasm:calculator";
import { startCalculator } from "../calculator/start";
import { defineTool } from "../tools/element";

defineTool("calculator", init, startCalculator);
