// Runs before a page with formulas is read.

import { decodeMathsFont } from "../lib/maths";

decodeMathsFont();
