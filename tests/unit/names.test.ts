import assert from "node:assert/strict";
import { test } from "@playwright/test";
import { mayBeSameName } from "../../playground/web/classes/names";

test("a slip, a missing surname or an initial may be the same name", () => {
  const slips = [
    "ana lma",
    "ana liam",
    "anna lima",
    "ana lina",
    "analima",
    "ana",
    "ana l",
    "lima ana",
    "ana maria lima",
  ];
  for (const name of slips) {
    assert.ok(mayBeSameName(name, "ana lima"), name);
    assert.ok(mayBeSameName("ana lima", name), name);
  }
  assert.ok(mayBeSameName("gabreil suoza", "gabriel souza"));
});

test("other students' names are not", () => {
  for (const name of ["ana souza", "bruno lima", "bia", "caio"]) assert.ok(!mayBeSameName(name, "ana lima"), name);
  assert.ok(!mayBeSameName("ana", "eva"));
});
