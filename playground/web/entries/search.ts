import { define } from "../lib/dom";
import { SearchBox } from "../search/element";

define("hanoi-search", SearchBox);
