import assert from "node:assert/strict";
import { test } from "@playwright/test";
import { hasNestedRecursion } from "../../playground/web/lab/recursion";
import { type ProgrammingLanguage, program } from "../browser/support/lab";

test("recursion is told from what only looks like it", () => {
  const cases: [ProgrammingLanguage, boolean, ...string[]][] = [
    ["python", true, "def f(k):", "    g(k)", "", "def g(k): f(k)"],
    ["python", true, "f = lambda k: k and f(k - 1)"],
    ["python", true, "class Tower:", "    def solve(self, k):", "        self.solve(k - 1)"],
    ["python", false, "class Tower:", "    def move(self, a, b):", "        move(a, b)"],
    ["python", false, "def pop():", "    # pop() a job", "    print('pop()')", "    return jobs.pop()", "pop()"],
    ["javascript", true, "const f = (k) =>", "  k && f(k - 1);"],
    ["javascript", true, "function* f(k)", "{", "yield* f(k - 1);", "}"],
    ["javascript", true, "(function f(k) { if (k) f(k - 1); })(n);"],
    ["javascript", false, "const f = function f(k) { return k; }; f(1);"],
    ["javascript", false, "const pop = () => jobs.pop() // pop()", "  pop()"],
  ];
  for (const [language, recurses, ...lines] of cases) {
    assert.equal(hasNestedRecursion(language, program(language, ...lines)), recurses, lines.join("\n"));
  }
});
