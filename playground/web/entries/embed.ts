// The script of the form that writes an iframe snippet.

import { define } from "../lib/widget";
import { EmbedFormElement } from "../site/embed-form";

define("hanoi-embed-form", EmbedFormElement);
