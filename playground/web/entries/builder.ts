// The script of the `builder` widget.

import { define } from "../lib/dom";
import { BuilderElement } from "../paper/builder";

define("hanoi-builder", BuilderElement);
