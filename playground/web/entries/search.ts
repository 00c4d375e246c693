import { define } from "../lib/widget";
import { SearchBox } from "../site/search";

define("hanoi-search", SearchBox);
