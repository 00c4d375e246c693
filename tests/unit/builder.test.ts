// The builder's links and its Undo.

import assert from "node:assert/strict";
import { test } from "@playwright/test";
import { stateOf, withFragment } from "../../playground/web/lib/fragment";
import { isReplacement, taken, undone } from "../../playground/web/paper/builder-undo";
import { type Item, linkValues, readSetup, type Setup } from "../../playground/web/paper/setup";
import { forEachSeed, type Random } from "./random";

const read = (fragment: string) => readSetup(new URLSearchParams(fragment));
const own = (text: string, lines = 4) => ({ text, lines });

function randomItems(random: Random): Item[] {
  const question = (index: number) => own(`${index} ${random.text()}`, random.integer(0, 20));
  const marked = (index: number) => ({ ...question(index), answer: random.pick(["", "2"]), choices: random.text() });
  return random.list(0, 8, (index) => random.pick([`problems/p${index}`, question(index), marked(index)]));
}

const DEFAULTS: Setup = {
  use: "paper",
  only: "",
  items: [],
  title: "",
  school: "",
  teacher: "",
  audience: "one",
  copies: "30",
  seed: "A",
  className: "",
  layout: "normal",
  isOriginal: false,
  isTest: false,
  isQuiz: false,
};

test("each documented key of a link is read, and has its default", () => {
  const links: Record<string, Partial<Setup>> = {
    "": {},
    "layout=tiny&test=off&mode=practice": {},
    "problems=a,~2,+b,,a,~1&q1=Why?&q2=How?&lines2=0": { items: ["a", own("How?", 0), "b", own("Why?")] },
    "copies=2&seed=7B": { audience: "each", copies: "2", seed: "7B", className: "7B" },
    "seed=XJ3C&class=7B": { seed: "XJ3C", className: "7B" },
    "seed=XJ3C&class=": { seed: "XJ3C" },
    "versions=4&layout=half": { audience: "versions", layout: "half" },
    "layout=large&test=on&mode=quiz": { use: "homework", layout: "large", isTest: true, isQuiz: true },
    "copies=2&mode=quiz&only=2": { audience: "each", copies: "2", only: "2", isQuiz: true },
    "original=on": { isOriginal: true },
    "use=projector": { use: "projector" },
    "problems=~1&q1=Which?&a1=b&choices1=x%0Ay&position1=BACA": {
      items: [{ ...own("Which?"), answer: "b", choices: "x\ny", position: "BACA" }],
    },
    "title=T&school=S&teacher=P": { title: "T", school: "S", teacher: "P" },
  };
  for (const [link, changes] of Object.entries(links)) assert.deepEqual(read(link), { ...DEFAULTS, ...changes }, link);
});

test("what is too long in a link is cut, and lines that are no count get the default", () => {
  const long = "a".repeat(600);
  const { items, title } = read(`problems=~1,~2&q1=${long}&lines1=21&q2=Why&lines2=-1&title=${long}`);
  assert.deepEqual([items, title], [[own(long.slice(0, 500), 20), own("Why")], long.slice(0, 80)]);
});

test("any set-up comes back from its link", () => {
  forEachSeed((random) => {
    const audience = random.pick<Setup["audience"]>(["one", "versions", "each"]);
    const heading = () => random.pick(["", random.text()]);
    const setup: Setup = {
      use: random.pick(["paper", "homework", "projector"]),
      only: random.pick(["", "3"]),
      items: randomItems(random),
      title: heading(),
      school: heading(),
      teacher: heading(),
      audience,
      copies: audience === "each" ? heading() : DEFAULTS.copies,
      seed: heading(),
      className: heading(),
      layout: random.pick(["normal", "half", "large"]),
      isOriginal: random.pick([true, false]),
      isTest: random.pick([true, false]),
      isQuiz: random.pick([true, false]),
    };
    assert.deepEqual(readSetup(stateOf(withFragment("builder.html", linkValues(setup)))), setup);
  });
});

test("a link leaves out defaults and blank questions", () => {
  const values = linkValues({ ...DEFAULTS, items: [own(" "), "a", own(" Why ", 2)] });
  assert.equal(decodeURIComponent(withFragment("", values)), "#problems=a,~1&seed=A&class=&q1=Why&lines1=2");
});

test("Undo straight after a change gives the sheet from before it, even after a reload", () => {
  forEachSeed((random) => {
    const before = randomItems(random);
    const after = [
      ...random.list(0, 3, (index) => `new/p${index}`),
      ...before.filter(() => random.pick([true, false])),
    ];
    const stored = JSON.parse(JSON.stringify({ before, after }));
    assert.ok(isReplacement(stored));
    assert.deepEqual(undone(after, stored), before);
  });
});

test("Undo keeps what was chosen, written, reworded or removed since", () => {
  const replacement = { before: ["a", own("Why?"), "b"], after: ["b", "c", own("Why?")] };
  for (const [now, expected] of [
    [
      ["b", "c", own("Why?"), "d", own("How?")],
      ["a", own("Why?"), "b", "d", own("How?")],
    ],
    [
      ["b", "c", own("Why not?")],
      ["a", "b", own("Why not?")],
    ],
    [
      ["b", "c", own("Why? ", 9)],
      ["a", own("Why? ", 9), "b"],
    ],
    [["c", "a"], ["a"]],
  ]) {
    assert.deepEqual(undone(now, replacement), expected);
  }
});

test("a change takes only what is gone, and a blank question is no loss", () => {
  const before = ["a", "b", own("Why?"), own("How?"), own(" ")];
  assert.deepEqual(taken({ before, after: ["b", "c", own("How?")] }), ["a", own("Why?")]);
});

test("a damaged Undo step is not accepted", () => {
  const damaged = [[7], [{ text: "Why?" }], [{ text: 7, lines: 4 }], "a", undefined];
  for (const value of [null, ...damaged.map((after) => ({ before: [], after }))]) {
    assert.equal(isReplacement(value), false, JSON.stringify(value));
  }
});
