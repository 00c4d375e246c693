// The script of the `listing` widget.

import { define } from "../lib/widget";
import { Listing } from "../site/listing";

define("hanoi-listing", Listing);
