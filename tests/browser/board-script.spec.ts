// Driving a board from a script, as docs/board.md describes it.

import { readFileSync } from "node:fs";
import type { BoardElement } from "../../playground/web/lib/boards";
import { expect, expectPosition, openBoard, part, play, test } from "./support";

test("the manual's example sets up a puzzle, plays a move and hears of the win", async ({ page }) => {
  const example = readFileSync("docs/board.md", "utf8").match(/^```js\n(.*?)^```/ms)?.[1];
  const logged: string[] = [];
  page.on("console", (message) => logged.push(message.text()));
  const board = await openBoard(page);
  await page.evaluate(`(async () => {${example}})()`);
  await expectPosition(board, "BBC", 1);
  await play(board, ["BC", "BA", "CA", "CB"]);
  await expect.poll(() => logged).toEqual(["5 false"]);
});

test("play() refuses an illegal move and an unknown peg, and says why", async ({ page }) => {
  const board = await openBoard(page, "#from=CAA");
  const attempt = (from: string, to: string) =>
    board.evaluate((element: BoardElement, [from, to]) => element.play(from, to), [from, to] as const);
  expect(await attempt("A", "C")).toBe(false);
  await expect(part(board, "message")).toContainText("Disc 2 cannot go on disc 1");
  expect(await attempt("A", "D")).toBe(false);
  await expect(part(board, "message")).toHaveText("This game has no such peg.");
  expect(await attempt("A", "B")).toBe(true);
});
