// Importing this gives `t()` the real strings, by standing in for the page that would hold them.
// They are in English, or in Portuguese for a test whose title has `@pt`.

import { readFileSync } from "node:fs";
import { test } from "@playwright/test";
import { parse } from "yaml";

function flatten(value: unknown, path: string[] = []): [string, unknown][] {
  if (typeof value !== "object" || value === null) return [[path.join("."), value]];
  return Object.entries(value).flatMap(([name, child]) => flatten(child, [...path, name]));
}

function stringsElement() {
  const strings = parse(readFileSync(`templates/strings/${test.info().project.name}.yaml`, "utf8"));
  return { textContent: JSON.stringify(Object.fromEntries(flatten(strings))) };
}

Object.assign(globalThis, { document: { querySelector: stringsElement } });
