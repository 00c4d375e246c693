// The example in docs/board.md, run as it is written.

import { readFileSync } from "node:fs";
import { expect, expectPosition, openBoard, play, test } from "./support";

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
