// Stores in IndexedDB, for data that can outgrow localStorage. Reads use a copy in memory, which every write updates.

import { createStore, get, update } from "idb-keyval";
import { askToPersist, type StoreOptions, storeIn } from "./page";
import type { Store } from "./store";

/** Resolves once the first read has succeeded or failed. The store's key is `hanoi.NAME`, in the database `hanoi`. */
export async function openLargeStore(name: string, options: StoreOptions): Promise<Store> {
  const key = `hanoi.${name}`;
  const table = createStore("hanoi", "stores");
  const otherTabs = new BroadcastChannel(key);
  let copy: { stored: unknown } | { error: unknown };

  async function load(): Promise<void> {
    try {
      copy = { stored: await get(key, table) };
    } catch (error) {
      copy = { error };
    }
  }

  async function write(change: (stored: unknown) => unknown): Promise<void> {
    let stored: unknown;
    await update(key, (before) => (stored = change(before)), table);
    copy = { stored };
    otherTabs.postMessage(stored === undefined);
  }

  await load();
  return storeIn(name, options, {
    read() {
      if ("error" in copy) throw copy.error;
      return copy.stored;
    },
    // A transaction that is aborted may give no error.
    update: (change, done) => write(change).then(done, (error) => done(error ?? new Error())),
    watch(listener) {
      const catchUp = (isErased: boolean) => load().then(() => listener(isErased));
      otherTabs.onmessage = ({ data }) => catchUp(data === true);
      addEventListener("pageshow", ({ persisted }) => persisted && catchUp(false));
    },
    persist: askToPersist,
  });
}
