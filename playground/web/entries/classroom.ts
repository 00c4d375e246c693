// The script of the worksheet pages: class sets, QR codes and the print button.

import { define } from "../lib/widget";
import { WorksheetElement } from "../paper/worksheet";

define("hanoi-worksheet", WorksheetElement);
