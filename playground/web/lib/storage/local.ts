// Stores in localStorage, each as JSON under the key `hanoi.NAME`. Reads and writes are synchronous.

import { askToPersist, type StoreOptions, storeIn } from "./page";
import type { Store } from "./store";

export function openStore(name: string, options: StoreOptions): Store {
  const key = `hanoi.${name}`;
  const read = () => parse(localStorage.getItem(key));
  return storeIn(name, options, {
    read,
    update(change, done) {
      let failure: unknown;
      try {
        const stored = change(read());
        if (stored === undefined) localStorage.removeItem(key);
        else localStorage.setItem(key, JSON.stringify(stored));
      } catch (error) {
        failure = error;
      }
      done(failure);
    },
    watch(listener) {
      // The key is null when all storage has been cleared.
      addEventListener("storage", (event) => {
        if (event.key === key || event.key === null) listener(event.key === key && event.newValue === null);
      });
      // A page restored from the back/forward cache has missed those events.
      addEventListener("pageshow", ({ persisted }) => persisted && listener(false));
    },
    persist: askToPersist,
  });
}

function parse(text: string | null): unknown {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return undefined;
  }
}
