import assert from "node:assert/strict";
import { test } from "@playwright/test";
import { anchorOf, stateOf, withAnchor, withFragment } from "../../playground/web/lib/fragment";
import { forEachSeed } from "./random";

test("a fragment's state is told apart from the reader's place", () => {
  for (const [address, state, anchor] of [
    ["a.html?n=5", {}, ""],
    ["a.html#proof", {}, "proof"],
    ["a.html#solu%C3%A7%C3%A3o", {}, "solução"],
    ["a.html#n=5&help=off", { n: "5", help: "off" }, ""],
    ["a.html#page=formula&n=5&at=proof&heading=2", { n: "5" }, "proof"],
    ["a.html#q=c#", { q: "c#" }, ""],
  ] as const) {
    assert.deepEqual([Object.fromEntries(stateOf(address)), anchorOf(address)], [state, anchor], address);
  }
});

test("new state replaces the old and the anchor, but keeps the single file's page", () => {
  assert.equal(withFragment("a.html?x#n=5&at=proof", { k: 0, help: undefined }), "a.html?x#k=0");
  assert.equal(withFragment("a.html#page=solver&n=5", { from: "1r/1b/" }), "a.html#page=solver&from=1r/1b/");
  assert.equal(withFragment("a.html#n=5", {}), "a.html");
});

test("a new anchor replaces the old place, and is plain where there is no state", () => {
  assert.equal(withAnchor("a.html#heading=2&at=faq", "proof"), "a.html#proof");
  assert.equal(withAnchor("a.html#at=faq&page=formula&n=5", "proof"), "a.html#page=formula&n=5&at=proof");
});

test("any text comes back from an address, with or without an anchor", () => {
  forEachSeed((random) => {
    const values = { title: random.text(), q1: `${random.text()}%2F` };
    const address = new URL(withFragment("file:///a.html", values)).href;
    for (const one of [address, withAnchor(address, "main")])
      assert.deepEqual(Object.fromEntries(stateOf(one)), values);
  });
});
