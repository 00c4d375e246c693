import "./strings";
import assert from "node:assert/strict";
import { test } from "@playwright/test";
import { type Assignment, fragmentOf, readAssignment } from "../../playground/web/classes/assignment";
import { findLink, readLink } from "../../playground/web/classes/link";
import { withFragment } from "../../playground/web/lib/fragment";
import { forEachSeed } from "./random";

const PAGE = "https://example.org/en/homework.html";
const QUIZ: Assignment = {
  items: [{ key: "problems/tower" }, { key: "lab/write" }, { question: "Por quê?\nDiga *tudo*." }],
  code: "XJ3C",
  className: "7º B",
  title: "Dobro e mais um.",
  mode: "quiz",
};
const LINK = withFragment(PAGE, fragmentOf(QUIZ));
/** As version 0.2 wrote it. */
const RELEASED = `${PAGE}#problems=problems/tower%2C%7E1&seed=7B&mode=quiz&title=Dobro&q1=Why%3F&v=1`;

/** As a browser opens it, which encodes spaces and some punctuation. */
const opened = (link: string) => readAssignment(readLink(new URL(link).href));
const pasted = (message: string) => readAssignment(findLink(message) ?? new URLSearchParams());
const places = (link: string) => [...link].map((_, index) => index).slice(link.indexOf("#") + 1);

test("a link that was escaped as HTML, or has punctuation after it, opens the same assignment", () => {
  for (const link of [LINK, RELEASED, `${PAGE}#problems=a,b&seed=7B&mode=quiz`, `${PAGE}#mode=quiz&problems=a,b`]) {
    const whole = opened(link);
    assert.equal((whole as Assignment).mode, "quiz");
    const escaped = ["&amp;", "&amp;amp;", "&#38;", "&amp%3B"].map((sign) => link.replaceAll("&", sign));
    const ended = [".", ")", "*", ").", "_", "!", ">", '"', "”", "…", ",", "]"].map((sign) => link + sign);
    for (const changed of [...escaped, ...ended]) {
      assert.deepEqual(opened(changed), whole, changed);
      assert.deepEqual(pasted(`For Monday: ${changed} Good luck!`), whole, changed);
    }
  }
});

test("a link that is broken across lines anywhere opens the same assignment", () => {
  for (const link of [LINK, RELEASED]) {
    for (const place of places(link)) {
      const broken = (gap: string) => link.slice(0, place) + gap + link.slice(place);
      for (const gap of ["\n", "\r\n", "\n> ", " "]) {
        assert.deepEqual(pasted(`${RELEASED}0\n${broken(gap)}\n\n2 days left.`), opened(link), broken(gap));
      }
      if (link === LINK) assert.deepEqual(opened(broken(" ")), QUIZ, broken(" "));
      if (link === LINK && place < link.indexOf("q1="))
        assert.deepEqual(opened(broken("%0D%0A")), QUIZ, broken("%0D%0A"));
    }
  }
});

test("a link that is cut short anywhere is said to be incomplete", () => {
  for (const place of places(LINK)) {
    const cut = LINK.slice(0, place);
    assert.match(String(opened(cut)), /incomplete/, cut);
    assert.match(String(pasted(`${cut}\n\nGood luck`)), /incomplete/, cut);
  }
});

test("a released link that is cut inside a key, its mode or its version is said to be incomplete", () => {
  for (const end of ["&se", "&seed=", "&mo", "&mode=", "&mode=qu", "&tit", "&v", "&v=", "%2"]) {
    assert.match(String(opened(`${PAGE}#problems=a${end}`)), /incomplete/, end);
  }
});

test("a whole link is read unchanged, with its line breaks and its own punctuation", () => {
  forEachSeed((random) => {
    const oneLine = (text: string) => text.replaceAll("\n", "-");
    const { code, className, title, ...rest } = random.assignment();
    const assignment = { ...rest, code: oneLine(code), className: oneLine(className), title: oneLine(title) };
    const link = withFragment(PAGE, fragmentOf(assignment));
    assert.deepEqual(opened(link), assignment);
    assert.deepEqual(pasted(`Today\n${link}\n\nSee you`), assignment);
  });
  const handwritten = opened(`${PAGE}#problems=~1&seed=7 B&q1=Why not?`) as Assignment;
  assert.deepEqual([handwritten.code, handwritten.items], ["7 B", [{ question: "Why not?" }]]);
});
