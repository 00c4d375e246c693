import assert from "node:assert/strict";
import { test } from "@playwright/test";
import { readClassList } from "../../playground/web/classes/class-list";

const LISTS = {
  "blank lines and spare spaces": "\n  Ana   Sá \r\n\r\nBia\rCaio\n",
  "one line": "Ana Sá, Bia; Caio,",
  "a register's numbers": "1. Ana Sá\n2 - Bia\n03) Caio",
  "ordinals and bare numbers": "1º Ana Sá\n2 Bia\n3: Caio",
  bullets: "• Ana Sá\n- Bia\n* Caio",
  "a spreadsheet's columns": "Nº\tNome\tNota\n1\tAna Sá\t9\n2\tBia\tB\n\tCaio",
  "a column's title": "Full name:\nAna Sá\nBia\nCaio",
  "a title above numbered lines": "Turma 7B\n1. Ana Sá\n2. Bia\n3. Caio",
  "accents typed as separate marks": "Ana Sa\u0301\nBia\nCaio",
};

for (const [form, pasted] of Object.entries(LISTS)) {
  test(`a class list is read with ${form}`, () => {
    assert.deepEqual(readClassList(pasted), ["Ana Sá", "Bia", "Caio"]);
  });
}

test("names keep their commas, hyphens and repeats, and none is taken for a title", () => {
  for (const names of [["Sá, Ana", "Jean-Luc", "Bia", "Bia"], ["Nomera", "Bia"], ["李明"], []]) {
    assert.deepEqual(readClassList(names.join("\n")), names);
  }
  assert.deepEqual(readClassList("Ana\n2. Bia"), ["Ana", "Bia"]);
});
