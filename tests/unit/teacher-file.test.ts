// Merging teachers' files between devices, against a plain model of what each device was told.

import assert from "node:assert/strict";
import { test } from "@playwright/test";
import { findReceipts, writeReceipt } from "../../playground/web/classes/receipt";
import {
  isTeacherFile,
  mergeFile,
  readFile,
  stampOf,
  writeFile,
} from "../../playground/web/classes/records/file-format";
import { Ledger } from "../../playground/web/classes/records/ledger";
import { MOST_KEPT, NoRoom, Receipts } from "../../playground/web/classes/records/receipts";
import { isText } from "../../playground/web/lib/checks";
import { inMemory, Store } from "../../playground/web/lib/storage/store";
import { Random } from "./random";

const realNow = Date.now;
let now = 0;
test.beforeEach(() => {
  now = 1_800_000_000_000;
  Date.now = () => now;
});
test.afterEach(() => {
  Date.now = realNow;
});

class Device {
  readonly #store = new Store({ empty: {} }, inMemory(), () => {});
  readonly receipts = new Receipts(this.#store);
  readonly comments = new Ledger(this.#store, "comments", isText);
  readonly kinds = { receipts: this.receipts, comments: this.comments };

  get file(): string {
    return writeFile(this.kinds);
  }

  get stamp(): string {
    return stampOf(Object.values(this.kinds).map((kind) => kind.entries()));
  }

  get names(): string[] {
    return this.receipts.kept().map((one) => ("receipt" in one ? one.receipt.name : one.fault));
  }

  async open(...files: string[]): Promise<this> {
    for (const file of files) {
      const contents = readFile(file, this.kinds);
      assert.ok(typeof contents === "object");
      await mergeFile(contents, this.kinds);
    }
    return this;
  }
}

function receiptOf(name: string): string {
  const assignment = { items: [{ question: "Why?" }], code: "K", className: "7B", title: "", mode: "quiz" as const };
  const answers = [{ last: "It doubles.", first: "It doubles.", attempts: 1, hints: 0, solution: false }];
  return writeReceipt({ name, assignment, fingerprint: "", answers });
}

function shuffled<Item>(items: Item[], random: Random): Item[] {
  const left = [...items];
  return items.map(() => left.splice(random.integer(0, left.length - 1), 1)[0]);
}

test("files merge in any order and any number of times, and the last decision on each record wins", async () => {
  for (let seed = 1; seed <= 100; seed++) {
    const random = new Random(seed);
    const devices = [new Device(), new Device(), new Device()];
    const files: string[] = [];
    const [comments, receipts] = [new Map<string, string>(), new Set<string>()];
    for (let step = 0; step < 40; step++) {
      now += 1000;
      const [device, name] = [random.pick(devices), random.pick(["Ana", "Bia", "Caio", "__proto__"])];
      const id = device.receipts.kept().find((one) => "receipt" in one && one.receipt.name === name)?.id;
      const act = random.pick(["comment", "uncomment", "paste", "erase", "save", "open"]);
      const stamp = device.stamp;
      const before = device.file;
      if (act === "comment") {
        comments.set(name, `Comment ${step}`);
        await device.comments.set(name, `Comment ${step}`);
      } else if (act === "uncomment" && device.comments.get(name)) {
        comments.delete(name);
        await device.comments.delete([name]);
      } else if (act === "paste") {
        if (!id) receipts.add(name);
        await device.receipts.add(findReceipts(receiptOf(name)));
      } else if (act === "erase" && id) {
        receipts.delete(name);
        await device.receipts.delete([id]);
      } else if (act === "save") files.push(device.file);
      else if (act === "open" && files.length > 0) await device.open(random.pick(files));
      if (act !== "open") assert.equal(device.stamp === stamp, device.file === before, `seed ${seed}`);
    }

    files.push(...devices.map(({ file }) => file));
    for (const device of [...devices, new Device()]) {
      await device.open(...shuffled([...files, random.pick(files)], random));
      assert.deepEqual(device.comments.all(), comments, `seed ${seed}`);
      assert.deepEqual([...device.names].sort(), [...receipts].sort(), `seed ${seed}`);
      assert.equal(device.file, devices[0].file, `seed ${seed}`);
    }
  }
});

test("a decision beats the one that it replaced, even on a device whose clock is years behind", async () => {
  const [phone, school] = [new Device(), new Device()];
  await phone.comments.set("Ana", "First");
  now -= 1e11;
  await school.open(phone.file);
  await school.comments.set("Ana", "Second");
  assert.equal((await phone.open(school.file)).comments.get("Ana"), "Second");
});

test("receipts keep the order in which they first arrived, and a whole one clears a cut one on any device", async () => {
  const [phone, school] = [new Device(), new Device()];
  await phone.receipts.add(findReceipts(`${receiptOf("Bia")} ${receiptOf("Ana")} ${receiptOf("Caio").slice(0, 60)}`));
  assert.deepEqual(phone.names, ["Bia", "Ana", "cut"]);
  now += 60_000;
  await school.receipts.add(findReceipts(receiptOf("Caio") + receiptOf("Ana")));
  const files = [phone.file, school.file];
  for (const device of [phone, school]) assert.deepEqual((await device.open(...files)).names, ["Bia", "Ana", "Caio"]);
});

test("a file that is cut, newer or partly damaged is told apart, and a damaged record costs no other", async () => {
  const device = new Device();
  await device.comments.setAll([
    ["a", "Good"],
    ["b", "Fine"],
  ]);
  const { file, kinds } = device;
  assert.ok([file, file.slice(0, 40), JSON.stringify(JSON.parse(file), null, 2)].every(isTeacherFile));
  assert.equal(readFile(file.slice(0, -10), kinds), "damaged");
  assert.equal(readFile(file.replace('"version":1', '"version":2'), kinds), "newer");
  const damaged = file.replace('"Good"', "7");
  assert.equal(Reflect.get(Object(readFile(damaged, kinds)), "skipped"), 1);
  assert.deepEqual([...(await new Device().open(damaged)).comments.all()], [["b", "Fine"]]);
});

test("receipts past the limit are refused together, and those that are kept stay", async () => {
  const device = new Device();
  const found = (from: number, count: number) =>
    Array.from({ length: count }, (_, index) => findReceipts(receiptOf(`Aluno ${from + index}`))[0]);
  await device.receipts.add(found(0, MOST_KEPT.count - 1));
  await assert.rejects(device.receipts.add(found(MOST_KEPT.count, 2)), NoRoom);
  assert.equal(device.names.length, MOST_KEPT.count - 1);
  assert.equal((await device.receipts.add(found(MOST_KEPT.count, 1))).length, 1);
});
