// The script of the form that writes an iframe snippet.

import { EmbedFormElement } from "../embed/form";
import { define } from "../lib/dom";

define("hanoi-embed-form", EmbedFormElement);
