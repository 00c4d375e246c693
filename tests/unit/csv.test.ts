import "./strings";
import assert from "node:assert/strict";
import { test } from "@playwright/test";
import { csvText } from "../../playground/web/lib/csv";

const TABLE = [
  ["Ana", 7],
  ["", -1],
];
const field = (text: string) => csvText([[text]]).replace(/\r\n$/, "");

test("English has commas between its cells", () => {
  assert.equal(csvText(TABLE), "Ana,7\r\n,-1\r\n");
});

test("Portuguese has semicolons, since its comma is the decimal sign @pt", () => {
  assert.equal(csvText(TABLE), "Ana;7\r\n;-1\r\n");
});

test("text with a separator, a quote or a line break is quoted", () => {
  for (const text of ["a,b", "a;b", "a\nb", "a\rb"]) assert.equal(field(text), `"${text}"`);
  assert.equal(field('Zé "Z"'), '"Zé ""Z"""');
});

test("text that a spreadsheet would run or convert gets an apostrophe, and other text does not", () => {
  for (const text of ["=1+1", " =A1", "+1", "-1", "@A1", "1/2", "1-2", "1.50", "12:30", "1E5", "1".repeat(16)]) {
    assert.equal(field(text), `'${text}`);
  }
  assert.equal(field("1,5"), `"'1,5"`);
  for (const text of ["7B", "2^n-1", "a=b", "31", "1".repeat(15)]) assert.equal(field(text), text);
});
