// Safari before 16.4 has no DecompressionStream, so there the board's engine is unpacked by a script of its own.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { DIST, expect, expectWon, fileUrl, pagePath, pageUrl, play, startedBoard, test, towerMoves } from "./support";

test.beforeEach(({ page }) => page.addInitScript("delete globalThis.DecompressionStream"));

test("without DecompressionStream, the inflater is fetched and a game is won from disk", async ({ page }) => {
  const fetched = page.waitForRequest(/inflate-later/);
  await page.goto(pageUrl("index"));
  await fetched;
  const board = await startedBoard(page);
  await play(board, towerMoves(3));
  await expectWon(board);
});

test("without DecompressionStream, a board that only plays a solution starts", async ({ page, serve }) => {
  await page.goto((await serve()) + pagePath("solution-3"));
  await startedBoard(page);
});

test("without DecompressionStream, a problem's engine starts", async ({ page }) => {
  await page.goto(pageUrl("problems/rescue"));
  await expect(page.locator("[data-problem] [data-action=check]")).toBeVisible();
});

test("without DecompressionStream, a game is won in the single file, which fetches nothing", async ({ page }) => {
  const address = fileUrl(`offline/${readdirSync(join(DIST, "offline"))[0]}`);
  const requested: string[] = [];
  page.on("request", (request) => request.url().startsWith("file:") && requested.push(request.url()));
  await page.goto(address);
  const board = await startedBoard(page);
  await play(board, towerMoves(3));
  await expectWon(board);
  expect(requested).toEqual([address]);
});
