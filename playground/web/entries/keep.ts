// Keeps the site on this device. `page.js` fetches this when the button is pressed, or when the site is kept already.

import { Copy } from "../keep/copy";
import { Panel } from "../keep/panel";
import { find } from "../lib/dom";
import { useStrings } from "../lib/strings";

/** The build adds these, in each language. */
declare const STRINGS: Record<string, string>;

useStrings(STRINGS);
const element = find(document, ".keep");
const manifest = new URL(find(document, "[name=hanoi-keep]").dataset.app ?? "", location.href).href;
const panel = new Panel(element, new Copy(manifest.replace(/webmanifest$/, "json")));
// Where the browser forbids storage, pressing the button says so.
const catchUp = () => panel.catchUp().catch(() => undefined);

if ("pressed" in element.dataset) panel.save();
else catchUp();
document.addEventListener("visibilitychange", () => document.hidden || catchUp());
