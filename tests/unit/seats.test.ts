import assert from "node:assert/strict";
import { test } from "@playwright/test";
import { copyNumbers, withSeated } from "../../playground/web/paper/seats";
import { forEachSeed } from "./random";

const PRINTED = ["ana lima", "bia sousa", "caio"];

test("a list that was never printed is numbered in order", () => {
  assert.deepEqual(copyNumbers(["rui", "ana", "ana"], []), [1, 2, 3]);
});

test("a new student gets a new copy, and a corrected name keeps its own", () => {
  assert.deepEqual(copyNumbers(["abel", "ana lima", "bia sousa", "caio"], PRINTED), [4, 1, 2, 3]);
  assert.deepEqual(copyNumbers(["abel", "ana lima", "bia souza", "caio reis"], PRINTED), [4, 1, 2, 3]);
  assert.deepEqual(copyNumbers(["caio", "ana lima"], PRINTED), [3, 1]);
});

test("through any edits, a name that stays keeps its copy, and no two share one", () => {
  forEachSeed((random) => {
    let [names, seats]: [string[], string[]] = [[], []];
    for (let edit = 0; edit < 6; edit++) {
      const before = copyNumbers(names, seats);
      const kept = names.filter(() => random.integer(0, 3) > 0);
      const next = [...new Set([...random.list(0, 3, () => random.text()), ...kept.reverse()])];
      const after = copyNumbers(next, seats);
      assert.equal(new Set(after).size, next.length);
      for (const name of kept) assert.equal(after[next.indexOf(name)], before[names.indexOf(name)]);
      [names, seats] = [next, withSeated(next, seats)];
    }
  });
});
