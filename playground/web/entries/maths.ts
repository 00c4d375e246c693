// Runs before the body of a page with formulas is parsed.

import { decodeMathsFont } from "../lib/maths";

decodeMathsFont();
