import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "@playwright/test";
import { checksum } from "../../playground/web/classes/checksum";
import { findReceipts, type Receipt, unfinishedEnd, writeReceipt } from "../../playground/web/classes/receipt";
import { isSuperseded } from "../../playground/web/classes/records/superseded";
import { forgeReceipt } from "../browser/support/homework";
import { forEachSeed, type Random } from "./random";

const ROW = ["/tower", "31", 2, 1, 0, "5"];
const forge = (name: unknown, rows: unknown = [ROW]) => forgeReceipt([name, "7B", "Dobro", 0, "3N5PHD", rows]);
const ANA = forge("Ana Sá", [ROW, ["?Por quê?", "Porque dobra 🙂", 1, 0, 1]]);

const accepted = (chat: string) => findReceipts(chat).flatMap((found) => ("receipt" in found ? [found.receipt] : []));
const summary = (chat: string) =>
  findReceipts(chat).map((found) => ("receipt" in found ? found.receipt.name : `${found.fault}: ${found.name}`));

function randomReceipt(random: Random): Receipt {
  const assignment = random.assignment();
  const answers = assignment.items.map(() => {
    const last = random.pick(["", random.text()]);
    const [attempts, hints, solution] = [random.integer(0, 9), random.integer(0, 3), random.pick([true, false])];
    return { last, first: random.pick([last, "", random.text()]), attempts, hints, solution };
  });
  const corrected = random.pick([{}, { begunAs: random.text() }]);
  return { name: random.text(), ...corrected, assignment, fingerprint: "3N5PHD", answers };
}

test("a receipt is written in the documented format", () => {
  const receipt: Receipt = {
    name: "Ana Sá",
    assignment: {
      items: [{ key: "problems/tower" }, { question: "Por quê?" }],
      code: "7B",
      className: "7B",
      title: "Dobro",
      mode: "practice",
    },
    fingerprint: "3N5PHD",
    answers: [
      { last: "31", first: "5", attempts: 2, hints: 1, solution: false },
      { last: "Porque dobra 🙂", first: "Porque dobra 🙂", attempts: 1, hints: 0, solution: true },
    ],
  };
  assert.equal(writeReceipt(receipt), ANA);
  assert.deepEqual(findReceipts(ANA), [{ text: ANA, receipt }]);
  // This is a published test vector of 32-bit FNV-1a.
  assert.equal(checksum("foobar"), "bf9cf968");
});

test("the receipts that releases stored are read, and written again unchanged", () => {
  const files = readdirSync("tests/release", { recursive: true, encoding: "utf8" });
  const released = files
    .filter((file) => file.endsWith("storage.json"))
    .flatMap((file) => readFileSync(`tests/release/${file}`, "utf8").match(/HANOI\d+\[.*?\]/g) ?? []);
  assert.notEqual(released.length, 0);
  for (const text of released) {
    const [receipt] = accepted(text);
    assert.deepEqual([receipt.name, receipt.answers[0].last], ["Ana", "2^n-1"]);
    assert.equal(writeReceipt(receipt), text);
  }
});

test("receipts come back whole and in order from any chat, however it wraps and quotes them", () => {
  const headers = [
    "25/12/2026 14:02 - Ana: Ana Sá · Turma 7B · Dobro\n",
    "\u200e[25/12/2026, 14:03:11] ~\u202fBia: ",
    "[14:05, 25/12/2026] +55 11 90000-0000: ",
    "12/25/26, 2:06\u202fPM - Davi: <Media omitted>\n",
  ];
  const noise = ["\r\n", "\r\n> > ", "=\r\n", "\n| ", " ", "\u00a0", "\u200b", "\u00ad", "*", "_", "~", "```"];
  forEachSeed((random) => {
    const receipts = random.list(1, 4, () => randomReceipt(random));
    const messages = receipts.map((receipt) => {
      const line = new RegExp(`.{1,${random.integer(1, 80)}}`, "g");
      const wrapped = writeReceipt(receipt).replace(line, (text) => text + random.pick(noise));
      return random.pick(headers) + wrapped + random.pick(["", " <This message was edited>", random.text()]);
    });
    const expected = receipts.map((receipt) => ({ text: writeReceipt(receipt), receipt }));
    assert.deepEqual(findReceipts(messages.join("\n")), expected);
  });
});

test("a receipt that was sent twice is found once, and plain chat holds none", () => {
  assert.deepEqual(summary([ANA, forge("Bia"), `> ${ANA}`].join("\n")), ["Ana Sá", "Bia"]);
  assert.deepEqual(findReceipts("Good morning! HANOI [7B]"), []);
});

test("no change of one character, and no cut, leaves a receipt that is accepted or harms the next", () => {
  for (const [at, sign] of [...ANA].entries()) {
    const [start, end] = [ANA.slice(0, at), ANA.slice(at + 1)];
    for (const broken of [start + (sign === "b" ? "c" : "b") + end, start + end, `${start}.`, end]) {
      const names = accepted(`${broken}\n${forge("Bia")}`).map(({ name }) => name);
      assert.deepEqual(names, ["Bia"], broken);
    }
  }
});

test("a broken receipt gives its cause and its student, also once it has been stored", () => {
  for (const [text, expected] of [
    [`${ANA.slice(0, 90)}… Read more`, "cut: Ana Sá"],
    [`${ANA.slice(0, 12)}…`, "cut: "],
    [ANA.slice(50), "cut: "],
    [ANA.replace(/(.{80})./, "$1+"), "damaged: Ana Sá"],
    [ANA.replace("HANOI1", "HANOI3"), "newer: "],
    [ANA.replace("HANOI1", "HANOI10"), "newer: "],
  ]) {
    const chat = `Secret gossip\n${text}\nSecret gossip`;
    assert.deepEqual(summary(chat), [expected], text);
    const [found] = findReceipts(chat);
    assert.doesNotMatch(found.text, /gossip/);
    // Only `text` is stored, so it must give the same result on the next visit.
    assert.deepEqual(findReceipts(found.text), [found]);
  }
});

test("a receipt with a right checksum and wrong contents is damaged", () => {
  const withRows = (count: number) => forge("Ivo", Array(count).fill(ROW));
  const withAnswer = (answer: string) => forge("Ivo", [["/tower", answer, 1, 0, 0]]);
  for (const text of [withRows(40), withAnswer("🙂".repeat(2000))]) assert.deepEqual(summary(text), ["Ivo"]);
  const rows = [["/tower", 7, "many"], ["/tower", "7", -1, 0, 0], ["/tower", "7", 1, "0", 0], [7, "7", 1, 0, 0], null];
  for (const text of [
    withRows(0),
    withRows(41),
    withAnswer("a".repeat(4001)),
    ...rows.map((row) => forge("Ivo", [row])),
  ]) {
    assert.deepEqual(summary(text), ["damaged: Ivo"], text);
  }
  for (const text of [forge(7), forgeReceipt(null), forgeReceipt({})]) assert.deepEqual(summary(text), ["damaged: "]);
});

test("a receipt that comes in two messages waits for its end, and the whole one replaces the cut one", () => {
  const isCleared = (cut: string, whole: string) => {
    const all = [cut, whole].map((text, since) => ({ ...findReceipts(text)[0], since }));
    return isSuperseded(all)(all[0]);
  };
  for (let at = "HANOI1[".length; at < ANA.length; at++) {
    const start = ANA.slice(0, at);
    assert.equal(unfinishedEnd(`${forge("Bia")}\nAna: ${start}\n`), start);
    // A chat's own words may follow the cut, which is then known by its name.
    if (at >= 30) assert.ok(isCleared(`${start} Read more`, ANA), start);
    assert.ok(isCleared(start, ANA), start);
  }
  assert.equal(unfinishedEnd(ANA), "");
  assert.equal(unfinishedEnd(`${ANA.slice(0, 90)}… Read more`), "");
  assert.ok(isCleared(ANA.slice(50), ANA));
  assert.equal(isCleared(ANA.slice(0, 90), forge("Bia")), false);
});
