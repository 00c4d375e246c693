// The script of the `builder` widget.

import { define } from "../lib/widget";
import { BuilderElement } from "../paper/builder";

define("hanoi-builder", BuilderElement);
