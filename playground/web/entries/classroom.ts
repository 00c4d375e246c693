// The script of the worksheet pages: class sets, QR codes and the print button.

import { WorksheetElement } from "../classroom/worksheet";
import { define } from "../lib/dom";

define("hanoi-worksheet", WorksheetElement);
