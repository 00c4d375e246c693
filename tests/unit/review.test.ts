import "./strings";
import "./window";
import assert from "node:assert/strict";
import { test } from "@playwright/test";
import type { Marked } from "../../playground/web/classes/marking";
import { answerText, effortWords } from "../../playground/web/classes/review";

const ANSWER = { last: "", first: "", attempts: 1, hints: 0, solution: false };

test("moves are shown with arrows, and any other text as it was typed", () => {
  const shown = (last: string, outcome: string, text = last) => {
    const marked = {
      answer: { ...ANSWER, last },
      version: { choices: [], puzzles: [{ board: "<p>" }] },
      verdict: { outcome },
    };
    return answerText(text, marked as unknown as Marked);
  };
  assert.equal(shown("ACAB;BC", "wrong"), "A→C, A→B; B→C");
  assert.equal(shown("não sei; desculpe", "unreadable"), "não sei; desculpe");
  assert.equal(shown("CAFE", "unreadable"), "CAFE");
  assert.equal(shown("AC", "right", "o disco 1"), "o disco 1");
});

test("the help says whether the solution was opened only after the answer", () => {
  assert.equal(effortWords({ ...ANSWER, solution: true }), "opened the solution");
  assert.equal(
    effortWords({ ...ANSWER, solution: true, answeredFirst: true }),
    "opened the solution only after answering",
  );
});
