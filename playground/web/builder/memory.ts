// What the builder keeps on this device: the last set-up, the class lists, and the changes that Undo takes back.

import { isText } from "../lib/checks";
import { openStore } from "../lib/storage/local";

export const store = openStore("builder", { empty: { link: "", classLists: {} }, advice: "builder.unsaved" });

/** Each list as it was typed, by its class code. */
export const classLists = store.collection(isText, { field: "classLists", isWorthKeeping: () => true });

/** The value's own field `link`: the last set-up that was edited, as its fragment. */
export const lastSetup = store.collection(isText, { isWorthKeeping: (link) => new URLSearchParams(link).has("q1") });
