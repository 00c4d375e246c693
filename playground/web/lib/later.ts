// Loads a script that a widget declared with `need_script("NAME-later")`. It works from disk, where `import()` does not.
//
// The single file has every script and style already, and so its strings give no address for them.

import { create } from "./dom";
import { lookup } from "./strings";

/** By the key of the file's address. One that failed is forgotten, so that the next call tries again. */
const arrivals: Record<string, Promise<boolean>> = {};

/** True once the script has run, and false if it has failed to arrive. */
export function loadScript(name: string): Promise<boolean> {
  return load(`scripts.${name}`, (src) => create("script", { src }));
}

/** The same for a stylesheet. */
export function loadStyles(name: string): Promise<boolean> {
  return load(`styles.${name}`, (href) => create("link", { rel: "stylesheet", href }));
}

/** Those that the page holds back until it has shown what comes first. Their elements start whenever they arrive. */
export function loadWaitingScripts(): void {
  // Fetched together, and run in order.
  const script = (src: string) => Object.assign(create("script", { src }), { async: false });
  for (const name of lookup("scripts.waiting")?.split(" ") ?? []) load(`scripts.${name}`, script);
}

function load(key: string, elementFor: (address: string) => HTMLElement): Promise<boolean> {
  arrivals[key] ??= new Promise((resolve) => {
    const address = lookup(key);
    // A page that the browser has saved keeps what it had fetched, under another address.
    if (!address || document.querySelector(`[data-later="${key}"]`)) return resolve(true);
    const element = elementFor(address);
    element.dataset.later = key;
    element.onload = () => resolve(true);
    element.onerror = () => {
      element.remove();
      delete arrivals[key];
      resolve(false);
    };
    // Ahead of the page's own styles, so that the author's still win.
    document.head.prepend(element);
  });
  return arrivals[key];
}
