// A teacher's own question as she types or pastes it.

import assert from "node:assert/strict";
import { test } from "@playwright/test";
import { splitExponents } from "../../playground/web/lib/exponents";
import { splitUnit, unambiguous } from "../../playground/web/lib/typed-answer";
import { readChoices, readRightChoice } from "../../playground/web/paper/choices";
import { forEachSeed } from "./random";

const shown = (typed: string) =>
  splitExponents(typed)
    .map(({ text, isExponent }) => (isExponent ? `<${text}>` : text))
    .join("");

test("exponents are read as people type them", () => {
  const cases = {
    "2^n - 1": "2<n> - 1",
    "2^n-1": "2<n>-1",
    "2^10+3^2.": "2<10>+3<2>.",
    "2^(n-1) e 2^{k + 1}": "2<n−1> e 2<k + 1>",
    "(2^3)^2": "(2<3>)<2>",
    "2^(2(n+1))": "2<2(n+1)>",
    "10^-3": "10<−3>",
    "2^0,5 e 2^2n e 2^2^n": "2<0,5> e 2<2n> e 2<2^n>",
    "2^3,2^4 e 2^2x3": "2<3>,2<4> e 2<2>x3",
    "2 ^ n, 2ˆn, 2**n": "2<n>, 2<n>, 2<n>",
    "Is $2^n - 1$ odd?": "Is 2<n> - 1 odd?",
  };
  for (const [typed, expected] of Object.entries(cases)) assert.equal(shown(typed), expected);
});

test("what is not an exponent stays as it was typed", () => {
  for (const typed of ["^_^", "2^", "2^(n", "Custa R$10 ou R$20", "É **muito** fácil", "o sinal ^ indica", "2ⁿ − 1"]) {
    assert.equal(shown(typed), typed);
  }
  forEachSeed((random) => {
    const typed = random.text().replaceAll("*", "");
    assert.equal(shown(typed), typed);
  });
});

test("pasted choices lose their letters only if all have one", () => {
  for (const typed of ["7\n15", "a) 7\r\n\r\nb) 15 ", "(A) 7\n(B) 15", "a. 7\nb. 15", "•\t7\n•\t15"]) {
    assert.deepEqual(readChoices(typed), ["7", "15"], typed);
  }
  for (const typed of ["A → B\nB → C", "A - B\nB - C", "A\nB", "a) 7\n15", "-1\n-2"]) {
    assert.deepEqual(readChoices(typed), typed.split("\n"), typed);
  }
});

test("a choice added among pasted ones does not bring their letters back", () => {
  assert.deepEqual(readChoices("a) 7\n8\nb) 15"), ["7", "8", "15"]);
  assert.deepEqual(readChoices("( ) 7\n[ ] 8\nc) (  ) 15"), ["7", "8", "15"]);
});

test("the right choice is its number or its letter", () => {
  assert.deepEqual(["2", "b", " (B) ", "", "z", "21"].map(readRightChoice), [2, 2, 2, 0, 0, 0]);
});

test("an answer may have a unit", () => {
  const typed = ["31 jogadas", "3,5 km/h ", "50%", "2^10 - 1 moves", "2^n", "2n", "5 x 10^3", "vinte"];
  assert.deepEqual(
    typed.map((text) => splitUnit(text).join("|")),
    ["31|jogadas", "3,5|km/h", "50|%", "2^10 - 1|moves", "2^n|", "2n|", "5 x 10^3|", "vinte|"],
  );
});

test("a word that multiplies the number is not its unit", () => {
  for (const typed of ["2 mil", "1,5 milhão", "585 Bilhões de anos", "3 thousand moves", "2 million"]) {
    assert.deepEqual(splitUnit(typed), [typed, ""]);
  }
  for (const unit of ["milhas", "milímetros", "miles", "cm²"]) assert.deepEqual(splitUnit(`12 ${unit}`), ["12", unit]);
  assert.deepEqual(splitUnit("0,333... s"), ["0,333...", "s"]);
});

test("a number that the two languages would read differently is rewritten", () => {
  const typed = ["1.023", "1,023 s", "0,125", "1.048.575", "1.023,5", "12,5", "1,333…"];
  assert.deepEqual(
    typed.map((text) => unambiguous(text, ",")),
    ["1023", "1,0230 s", "0,125", "1.048.575", "1.023,5", "12,5", "1,333…"],
  );
});
