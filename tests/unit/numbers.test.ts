import assert from "node:assert/strict";
import { test } from "@playwright/test";
import { readCount, readWholeNumber } from "../../playground/web/lib/numbers";

test("a whole number is read exactly, however its digits are grouped", () => {
  for (const separator of ["", ".", ",", " ", "  ", "\u00a0", "\u202f", "_", "'", "’"]) {
    const text = ` ${"9 223 372 036 854 775 809".replaceAll(" ", separator)} `;
    assert.equal(readWholeNumber(text), 2n ** 63n + 1n, text);
  }
});

test("what is not a whole number is refused, never misread", () => {
  for (const text of ["1,5", "1.00", "0.001", "1.0000", "1000.000", "1,000.000", "-3", "1e2", "0x10", "", " ", "<b>"]) {
    assert.equal(readWholeNumber(text), undefined, text);
  }
});

test("a count goes from 1 to its limit", () => {
  const counts = ["0", "1", "1,023", "1024", "1,5"].map((text) => readCount(text, 1023n));
  assert.deepEqual(counts, [undefined, 1n, 1023n, undefined, undefined]);
});
