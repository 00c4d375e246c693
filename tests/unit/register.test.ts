// A class's marks, from receipts that are already marked and the teacher's decisions.

import assert from "node:assert/strict";
import { test } from "@playwright/test";
import { digest } from "../../playground/web/classes/checksum";
import type { Sent, Work } from "../../playground/web/classes/results/gather";
import { answerKey, choiceKey, type Decisions, registerOf } from "../../playground/web/classes/results/register";
import { likelyOwners, rollOf, withCorrectedNames } from "../../playground/web/classes/results/roll";

const nameKey = (name: string) => name.toLowerCase();

function work(key: string, mode = "practice"): Work {
  return { key, assignment: { mode } } as Work;
}

/** Each answer is `right`, `wrong`, `shown` for a right one after the solution, `checked` for one before it, or a text. */
function sent(name: string, ...answers: string[]): Sent {
  const marks = answers.map((last) => {
    const outcome = { right: "right", shown: "right", checked: "right", wrong: "wrong" }[last] ?? "open";
    const answer = { last, solution: last === "shown" || last === "checked", answeredFirst: last === "checked" };
    return { answer, outcome, points: Number(outcome === "right") };
  });
  return { id: `${name} ${answers}`, name, nameKey: nameKey(name), marks } as Sent;
}

function register(list: string[], handedIn: [Work, Sent[]][], decided: Partial<Decisions> = {}, joins = []) {
  const signed = handedIn.flatMap(([, all]) => all.map(({ name }) => name));
  const rules = { "missing-is-zero": false, "solution-voids": false };
  const decisions = { rules, choices: new Map(), marks: new Map(), comments: new Map(), ...decided };
  const made = registerOf(rollOf(list, signed, joins, nameKey), handedIn, decisions);
  const rows = made.students.map(({ name }, row) =>
    [name, ...made.columns.map(({ results }) => results[row].mark), made.means[row]]
      .map((cell) => cell ?? "-")
      .join(" "),
  );
  return { ...made, rows };
}

test("the mean leaves missing work out, and an answer after its solution counts, until the teacher says otherwise", () => {
  const handedIn: [Work, Sent[]][] = [
    [work("a"), [sent("Ana", "right", "shown", "checked"), sent("Bia", "right", "wrong", "wrong")]],
    [work("b"), [sent("Ana", "right", "wrong")]],
  ];
  const list = ["Ana", "Bia", "Caio"];
  assert.deepEqual(register(list, handedIn).rows, ["Ana 10 5 7.5", "Bia 3.3 - 3.3", "Caio - - -"]);
  const rules = { "missing-is-zero": true, "solution-voids": true };
  assert.deepEqual(register(list, handedIn, { rules }).rows, ["Ana 6.7 5 5.9", "Bia 3.3 0 1.7", "Caio 0 0 0"]);
});

test("the last receipt of practice counts, and the first of a quiz, unless the teacher picks another or none", () => {
  const receipts = [sent("Ana", "wrong"), sent("ANA", "right")];
  const [practice, quiz] = [work("a"), work("b", "quiz")];
  const handedIn: [Work, Sent[]][] = [
    [practice, receipts],
    [quiz, receipts],
  ];
  const { rows, students } = register([], handedIn);
  assert.deepEqual(rows, ["Ana 10 0 5"]);
  const choices = new Map([
    [choiceKey(practice, students[0]), ""],
    [choiceKey(quiz, students[0]), digest(receipts[1].id)],
  ]);
  assert.deepEqual(register([], handedIn, { choices }).rows, ["Ana - 10 10"]);
});

test("an unchanged answer keeps its mark and comment in a new receipt, and a changed one waits", () => {
  const [first, second] = [sent("Ana", "It doubles.", "No idea."), sent("Ana", "It doubles.", "By induction.")];
  const marks = new Map([
    [answerKey(first, 0), { at: 5, value: "half" as const }],
    [answerKey(first, 1), { at: 5, value: "wrong" as const }],
  ]);
  const comments = new Map([[answerKey(first, 0), { at: 5, value: "Why?" }]]);
  const [result] = register([], [[work("a"), [first, second]]], { marks, comments }).columns[0].results;
  assert.deepEqual([result.mark, result.waiting, result.answers[0].byHand.comment], [2.5, 1, "Why?"]);
});

test("students of one name get no mark until the teacher says whose a receipt is", () => {
  const [one, receipt] = [work("a"), sent("Ana", "right")];
  const rules = { "missing-is-zero": true, "solution-voids": false };
  const { rows, students, columns } = register(["Ana", "Ana"], [[one, [receipt]]], { rules });
  assert.deepEqual([rows, columns[0].results[0].isInDoubt], [["Ana - -", "Ana - -"], true]);
  const choices = new Map([[choiceKey(one, students[1]), digest(receipt.id)]]);
  assert.deepEqual(register(["Ana", "Ana"], [[one, [receipt]]], { rules, choices }).rows, ["Ana 0 0", "Ana 10 10"]);
});

test("a stray name is a row of its own until it is joined or left out, through any later spelling", () => {
  const handedIn: [Work, Sent[]][] = [[work("a"), [sent("Bruno", "right"), sent("Test", "wrong")]]];
  const list = ["Ana Lima", "Bruno Lima"];
  const { rows, students } = register(list, handedIn);
  assert.deepEqual(rows, ["Ana Lima - -", "Bruno Lima - -", "Bruno 10 10", "Test 0 0"]);
  assert.deepEqual(likelyOwners("bruno", students), [students[1]]);
  const joins = [
    { from: "Bruno", to: "Bruno Lma" },
    { from: "Bruno Lma", to: "Bruno Lima" },
    { from: "Test", to: "" },
  ];
  assert.deepEqual(register(list, handedIn, {}, joins).rows, ["Ana Lima - -", "Bruno Lima 10 10"]);
  const circle = [
    { from: "Bruno", to: "Test" },
    { from: "Test", to: "Bruno" },
  ];
  assert.equal(register([], handedIn, {}, circle).rows.length, 2);
});

test("a name that several students sign counts for none of them until each receipt is given to one", () => {
  const [one, receipts] = [work("a"), [sent("Bruno", "right"), sent("Bruno", "wrong"), sent("Bruno Sá", "right")]];
  const list = ["Ana", "Bruno Lima", "Bruno Reis", "Bruno Sá"];
  const joins = [{ from: "Bruno", to: "", isShared: true }];
  const { rows, students } = register(list, [[one, receipts]], {}, joins);
  assert.deepEqual(rows, ["Ana - -", "Bruno Lima - -", "Bruno Reis - -", "Bruno Sá 10 10"]);
  const choices = new Map([0, 1].map((at) => [choiceKey(one, students[at + 1]), digest(receipts[at].id)]));
  const decided = register(list, [[one, receipts]], { choices }, joins).rows;
  assert.deepEqual(decided, ["Ana - -", "Bruno Lima 10 10", "Bruno Reis 0 0", "Bruno Sá 10 10"]);
});

test("a corrected name takes the earlier receipts of the old one, unless that is a listed student's", () => {
  const all = [sent("Maria", "wrong"), { ...sent("Mario", "right"), formerKey: "maria" }, sent("Maria", "right")];
  const names = (listed: string[]) => withCorrectedNames(all, new Set(listed)).map(({ name }) => name);
  assert.deepEqual(names([]), ["Mario", "Mario", "Maria"]);
  assert.deepEqual(names(["maria"]), ["Maria", "Mario", "Maria"]);
});
