import { define } from "../lib/dom";
import { SearchBox } from "../site/search";

define("hanoi-search", SearchBox);
