// What a visitor downloads. Sizes do not vary from run to run, so tests/browser/site-weight.spec.ts checks them too.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { expect, type Page } from "@playwright/test";
import { play, startedBoard } from "../tests/browser/support/board";
import { fileUrl, type Language, pageUrl } from "../tests/browser/support/site";

/** Each visit starts on the home page, and goes on to `nextPages`. */
export const VISITS = [
  { what: "Home page with the whole board", nextPages: [], mostKilobytes: 72 },
  {
    what: "Home, formula, strategies and the 5-disc solution in one visit",
    nextPages: ["formula", "strategies", "solution-5"],
    mostKilobytes: 190,
  },
];

/** The gzipped size of every file that a visit requests, with each counted once. `page` must have no saved game. */
export async function kilobytesOfVisit(page: Page, language: Language, nextPages: string[]): Promise<number> {
  // A headless browser does not ask for the icon.
  const requested = new Set([fileURLToPath(fileUrl("favicon.svg"))]);
  page.on("request", (request) => request.url().startsWith("file:") && requested.add(fileURLToPath(request.url())));
  await page.goto(pageUrl("index", language), { waitUntil: "networkidle" });
  // The move shows that the files counted are enough to play with.
  const board = await startedBoard(page);
  await play(board, ["AC"]);
  await expect(board).toHaveAttribute("data-move-count", "1");
  for (const key of nextPages) await page.goto(pageUrl(key, language), { waitUntil: "networkidle" });
  return [...requested].reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0) / 1000;
}
