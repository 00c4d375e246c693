import "./strings";
import assert from "node:assert/strict";
import { test } from "@playwright/test";
import { type Assignment, factsOf, fragmentOf, readAssignment, titleOf } from "../../playground/web/classes/assignment";
import { stateOf, withFragment } from "../../playground/web/lib/fragment";
import { forEachSeed } from "./random";

const read = (fragment: string) => readAssignment(new URLSearchParams(fragment));
const keys = (count: number) => Array.from({ length: count }, (_, index) => `p${index}`).join();

test("the documented link is read", () => {
  assert.deepEqual(read("problems=problems/one-more,~1&seed=7B&mode=quiz&title=Doubling&q1=Why%3F&v=1"), {
    items: [{ key: "problems/one-more" }, { question: "Why?" }],
    code: "7B",
    className: "7B",
    title: "Doubling",
    mode: "quiz",
  });
});

test("a link may leave out all but its problems, and repeat or space them", () => {
  const items = [{ key: "a" }, { key: "b" }];
  assert.deepEqual(read("problems=a,+b,,a"), { items, code: "A", className: "A", title: "", mode: "practice" });
});

test("any assignment comes back from its link, which never ends in punctuation", () => {
  forEachSeed((random) => {
    const assignment = random.assignment();
    const link = withFragment("homework.html", fragmentOf(assignment));
    assert.deepEqual(readAssignment(stateOf(link)), assignment);
    assert.match(link, /&v=[12]$/);
  });
});

test("a link that is no assignment says why", () => {
  for (const fragment of ["", "problems=,", "problems=~1", "problems=a,~2&q1=Why&q2=+"]) {
    assert.match(String(read(fragment)), /link is incomplete/, fragment);
  }
  assert.match(String(read("problems=a&v=3")), /newer version/);
});

test("each limit can be reached but not passed, and counts characters", () => {
  const links: [number, (size: number) => string][] = [
    [40, (size) => `problems=${keys(size)}`],
    [20, (size) => `problems=a&seed=${"7".repeat(size)}`],
    [80, (size) => `problems=a&title=${"🙂".repeat(size)}`],
    [500, (size) => `problems=~1&q1=${"a".repeat(size)}`],
  ];
  for (const [limit, link] of links) {
    assert.equal(typeof read(link(limit)), "object");
    assert.match(String(read(link(limit + 1))), /40 questions, of up to 500 .* title .* 80 .* code up to 20/);
  }
});

test("an assignment is described in words, with or without a title", () => {
  const describe = (assignment: Assignment) => `${titleOf(assignment)}: ${factsOf(assignment)}`;
  const [quiz, practice] = ["problems=a&mode=quiz", "problems=a,b&seed=7B&title=Doubling"].map(read) as Assignment[];
  assert.equal(describe(quiz), "Quiz: Class A · 1 question · Checked at the end");
  assert.equal(describe(practice), "Doubling: Class 7B · 2 questions · Practice");
  assert.equal(
    describe(read("problems=a&seed=XJ3C&class=7B") as Assignment),
    "Homework: Class 7B · 1 question · Practice",
  );
  assert.equal(describe(read("problems=a&seed=XJ3C&class=") as Assignment), "Homework: 1 question · Practice");
  assert.match(String(read(`problems=a&class=${"7".repeat(41)}`)), /class can have up to 40/);
});

const NUMBERED = { question: "How many?", expected: "number 1023", answer: "1,023" };
const CHOSEN = { question: "Which?", choices: ["A", "B"], position: "BACA", expected: "choice 2 2", answer: "(b)" };
const linkOf = (items: Assignment["items"]) =>
  withFragment("", fragmentOf({ items, code: "7B", className: "7B", title: "", mode: "quiz" }));

test("a link with answers keeps its format, and an older site is told that it is newer", () => {
  const pinned =
    "#ends=v&problems=%7E1%2C%7E2&seed=7B&mode=quiz&k1=a8350da24b318a2c65308d7b75c5112fb5&q1=How+many%3F" +
    "&k2=625b9cff9f09c6737f461a4a9472&choices2=A%0AB&position2=BACA&q2=Which%3F&v=2";
  assert.equal(linkOf([NUMBERED, CHOSEN]), pinned);
  assert.deepEqual((read(pinned.slice(1)) as Assignment).items, [NUMBERED, CHOSEN]);
  assert.match(linkOf([{ question: "Why?" }, { key: "a" }]), /&v=1$/);
});

test("the students' link does not show an answer, or that two questions have the same one", () => {
  const values = stateOf(linkOf([NUMBERED, { ...NUMBERED, question: "And now?" }]));
  assert.doesNotMatch(values.toString(), /1023|1%2C023|number/);
  assert.notEqual(values.get("k1")?.slice(0, 6), values.get("k2")?.slice(0, 6));
});

test("a link with answers that is cut anywhere is refused, or is still whole", () => {
  const link = linkOf([NUMBERED, CHOSEN]).slice(1);
  for (let length = link.indexOf("&"); length < link.length; length++) {
    const assignment = read(link.slice(0, length));
    if (typeof assignment !== "string") assert.deepEqual(assignment.items, [NUMBERED, CHOSEN], link.slice(0, length));
  }
});
