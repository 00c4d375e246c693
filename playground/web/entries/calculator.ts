// The script of the `calculator` widget.

import init from "wasm:calculator";
import { startCalculator } from "../tools/calculator";
import { defineTool } from "../tools/fault";

defineTool("calculator", init, startCalculator);
