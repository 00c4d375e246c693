// The storage layer against a plain model: damaged records, a quota, two tabs and other versions.

import { expect, test } from "@playwright/test";
import { isText } from "../../playground/web/lib/checks";
import { type Fault, type Format, type Medium, Store } from "../../playground/web/lib/storage/store";
import { chooser } from "../browser/support/chance";

/** One stored text that several tabs share. A slow disk answers only when `finishWrite` says so, as IndexedDB does. */
class Disk {
  text: string | undefined;
  quota = Number.POSITIVE_INFINITY;
  isBlocked = false;
  readonly #writes: (() => void)[] = [];
  readonly #watchers = new Map<Medium, (isErased: boolean) => void>();

  constructor(readonly isSlow = false) {}

  get isBusy(): boolean {
    return this.#writes.length > 0;
  }

  finishWrite(): void {
    this.#writes.shift()?.();
  }

  read() {
    if (this.isBlocked) throw new DOMException("no", "SecurityError");
    return this.text && JSON.parse(this.text);
  }

  medium(): Medium {
    const medium: Medium = {
      read: () => this.read(),
      update: (change, done) => {
        this.#writes.push(() => this.#write(medium, change, done));
        if (!this.isSlow) this.finishWrite();
      },
      watch: (listener) => this.#watchers.set(medium, listener),
      persist() {},
    };
    return medium;
  }

  #write(writer: Medium, change, done): void {
    const before = this.text;
    try {
      const text = JSON.stringify(change(this.read()));
      if (text?.length > Math.max(this.quota, before?.length ?? 0)) throw new DOMException("no", "QuotaExceededError");
      this.text = text;
    } catch (error) {
      done(error);
      return;
    }
    done();
    if (this.text === before) return;
    for (const [medium, listener] of this.#watchers) if (medium !== writer) listener(this.text === undefined);
  }
}

const isGame = (value): value is { id: string; moves: string } => isText(value?.id) && isText(value.moves);

function openTab(disk: Disk, format: Format = { empty: { notes: {}, games: [] } }) {
  const tab = { fault: undefined as Fault | undefined };
  const store = new Store(format, disk.medium(), (fault) => (tab.fault = fault));
  const notes = store.collection(isText, { field: "notes" });
  const games = store.collection(isGame, { field: "games", keyOf: ({ id }) => id });
  const records = () => ({
    ...Object.fromEntries(notes.all()),
    ...Object.fromEntries(games.values().map(({ id, moves }) => [id, moves])),
  });
  const set = (key: string, text?: string) =>
    key.includes("note") ? notes.set(key, text) : games.set(key, text && { id: key, moves: text });
  return Object.assign(tab, { store, notes, games, records, set });
}

const DAMAGE = [null, 7, [], { id: 7 }, { moves: "half a record" }];

for (const isSlow of [false, true]) {
  test(`nothing is lost without a word, on a medium that answers ${isSlow ? "later" : "at once"}`, () => {
    const seen = new Set();
    for (let seed = 1; seed <= 60; seed++) {
      const pick = chooser(seed);
      const disk = new Disk(isSlow);
      const tabs = [openTab(disk), openTab(disk)];
      /** What each tab's reader last did to each of their records. */
      const wanted = [{}, {}];
      const damage = [];
      const own = (records, index) =>
        Object.fromEntries(Object.entries(records).filter(([key]) => key[0] === `${index}`));

      for (let step = 0; step < 120; step++) {
        const index = pick([0, 1]);
        const action = pick(["write", "write", "write", "delete", "damage", "quota", "block", "finish", "finish"]);
        const key = `${index} ${pick(["note", "game"])} ${pick([1, 2, 3])}`;
        if (action === "write") wanted[index][key] = `${step} `.repeat(pick([1, 5, 30]));
        if (action === "delete") delete wanted[index][key];
        if (action === "write" || action === "delete") tabs[index].set(key, wanted[index][key]);
        if (action === "quota") disk.quota = pick([0, 300, 800, 10_000, 10_000]);
        if (action === "block") disk.isBlocked = pick([true, false, false, false]);
        if (action === "finish") while (disk.isBusy && pick([true, true, true, false])) disk.finishWrite();
        if (action === "damage" && disk.text) {
          const stored = JSON.parse(disk.text);
          damage.push(pick(DAMAGE));
          stored.value.games.push(damage.at(-1));
          stored.value.notes[`damaged ${damage.length}`] = damage.at(-1);
          disk.text = JSON.stringify(stored);
        }

        for (const [index, tab] of tabs.entries()) {
          const shown = own(tab.records(), index);
          seen.add(tab.fault);
          if (!disk.isBlocked && !isSlow) assertSame(shown, wanted[index], `seed ${seed}: what the tab shows`);
          if (tab.fault || disk.isBusy) continue;
          const reloaded = new Disk();
          reloaded.text = disk.text;
          assertSame(own(openTab(reloaded).records(), index), wanted[index], `seed ${seed}: after a reload`);
        }
      }

      // Once there is room, the next write of each tab saves all that waited.
      Object.assign(disk, { quota: Number.POSITIVE_INFINITY, isBlocked: false });
      for (const tab of tabs) tab.set("no note");
      while (disk.isBusy) disk.finishWrite();
      for (const tab of [...tabs, openTab(disk)]) {
        expect([tab.records(), tab.fault], `seed ${seed}`).toEqual([{ ...wanted[0], ...wanted[1] }, undefined]);
      }
      const { games, notes } = disk.read().value;
      expect(games.filter((game) => !isGame(game))).toEqual(damage);
      expect(Object.values(notes).filter((note) => !isText(note))).toEqual(damage);
    }
    expect(seen).toEqual(new Set([undefined, "full", "blocked"]));
  });
}

/** `expect` records a step for each call, which is too slow for thousands. */
function assertSame(actual: object, expected: object, message: string): void {
  const text = (records: object) => JSON.stringify(Object.entries(records).sort());
  if (text(actual) !== text(expected)) expect(actual, message).toEqual(expected);
}

test("a newer version is neither changed nor erased, and the work goes on in memory", () => {
  const disk = new Disk();
  const tab = openTab(disk);
  tab.set("note", "before");
  const newer = JSON.stringify({ version: 2, value: "anything" });
  disk.text = newer;
  expect([tab.records(), tab.fault]).toEqual([{}, "newer"]);
  tab.set("note", "mine");
  expect([tab.records(), tab.fault, tab.store.isSaved]).toEqual([{ note: "mine" }, "newer", false]);
  tab.store.erase();
  expect([tab.records(), tab.fault, disk.text]).toEqual([{}, "newer", newer]);
});

test("an older version goes through each later migration, and is rewritten only by a change", () => {
  const migrations = [(text) => text.split(","), (list) => ({ notes: { ...list } })];
  for (const stored of [
    { version: 1, value: "a,b" },
    { version: 2, value: ["a", "b"] },
  ]) {
    const disk = new Disk();
    disk.text = JSON.stringify(stored);
    const tab = openTab(disk, { empty: {}, migrations });
    expect([tab.records(), disk.read()]).toEqual([{ 0: "a", 1: "b" }, stored]);
    tab.set("note", "c");
    expect(disk.read()).toEqual({ version: 3, value: { notes: { 0: "a", 1: "b", note: "c" } } });
  }
});

test("an erasure also drops what another tab could not save, and that tab is told", () => {
  const disk = new Disk();
  const [first, second] = [openTab(disk), openTab(disk)];
  const shown = [];
  second.store.follow(() => shown.push(second.records()), new AbortController().signal);
  first.set("note 1", "saved");
  disk.quota = 0;
  second.set("note 2", "unsaved");
  disk.quota = 10_000;
  first.store.erase();
  expect([shown, second.fault, disk.text]).toEqual([[{ "note 1": "saved" }, {}], undefined, undefined]);
});

test("a list has its newest record first, and an amendment keeps its place, saved or not", () => {
  for (const quota of [10_000, 0]) {
    const tab = openTab(Object.assign(new Disk(), { quota }));
    for (const id of ["a", "b", "c", "a"]) tab.set(id, "AB");
    tab.games.amend("b", { id: "b", moves: "AC" });
    expect(tab.games.values().map(({ id, moves }) => id + moves)).toEqual(["aAB", "cAB", "bAC"]);
  }
});
