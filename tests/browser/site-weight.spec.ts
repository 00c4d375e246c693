// Sizes are deterministic, so the budgets are tests.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { DIST, expect, LANGUAGES, pageUrl, startedBoard, test } from "./support";

for (const language of LANGUAGES) {
  test(`the home page in ${language}, with all that it loads, is at most 55 kB gzipped`, async ({ page }) => {
    const loaded = new Set([join(DIST, "favicon.svg")]);
    page.on("request", (request) => request.url().startsWith("file:") && loaded.add(fileURLToPath(request.url())));
    await page.goto(pageUrl("index", language));
    await startedBoard(page);
    expect([...loaded].some((file) => file.includes("board-engine."))).toBe(true);
    expect([...loaded].reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0)).toBeLessThanOrEqual(55_000);
  });
}

test("each single file is under 3 MB", () => {
  const sizes = readdirSync(join(DIST, "offline")).map((file) => statSync(join(DIST, "offline", file)).size);
  expect(sizes).toHaveLength(LANGUAGES.length);
  expect(Math.max(...sizes)).toBeLessThan(3_000_000);
});
