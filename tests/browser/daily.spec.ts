// The daily challenge, on a clock that the tests set.

import type { Locator, Page } from "@playwright/test";
import {
  action,
  expect,
  expectPosition,
  expectWon,
  gatheringMoves,
  pagePath,
  pageUrl,
  part,
  play,
  startedBoard,
  test,
} from "./support";

const [FRIDAY, SATURDAY] = ["BACBAB", "ABBBCAB"];

test.use({ timezoneId: "America/Sao_Paulo" });

async function open(page: Page, time: string, position: string, address = pageUrl("daily")): Promise<Locator> {
  await page.clock.install({ time });
  await page.goto(address);
  const board = await startedBoard(page);
  await expectPosition(board, position);
  return board;
}

async function playByKeys(board: Locator, moves: string[]): Promise<void> {
  await board.pressSequentially(moves.join("").replace(/./g, (peg) => String("ABC".indexOf(peg) + 1)));
}

/** On file://, Chromium now and then drops storage that is touched this early, so tests that reload use a server. */
async function remember(page: Page, text: string): Promise<void> {
  await page.addInitScript(
    (text) => localStorage.getItem("hanoi.daily") ?? localStorage.setItem("hanoi.daily", text),
    text,
  );
}

function solvedOn(...dates: string[]): string {
  const value = Object.fromEntries(dates.map((date) => [date, { helped: false, moves: 70 }]));
  return JSON.stringify({ version: 1, value });
}

test("an unaided solution extends the streak, marks the calendar and is shared without spoilers", async ({
  page,
  context,
  serve,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await remember(page, solvedOn("2026-11-29", "2026-11-30", "2026-12-01", "2026-12-02", "2026-12-23", "2026-12-24"));
  const board = await open(page, "2026-12-25T12:00:00Z", FRIDAY, (await serve()) + pagePath("daily"));
  await expect(part(page, "streak")).toHaveText("2");
  await expect(part(page, "change")).toContainText(/9:00\sPM/);

  const moves = gatheringMoves(FRIDAY);
  await playByKeys(board, moves);
  await expectWon(board);
  await page.getByRole("button", { name: "Copy result" }).click();
  await expect(page.getByRole("status").filter({ hasText: "Copied" })).toBeVisible();
  expect((await page.evaluate(() => navigator.clipboard.readText())).split("\n").slice(0, 4)).toEqual([
    "Tower of Hanoi, December 25, 2026",
    "🟩".repeat(10),
    `Solved in ${moves.length} moves, the fewest possible!`,
    "Streak: 3 days",
  ]);

  // Help after the day is earned takes nothing away.
  await page.reload();
  await expectPosition(board, FRIDAY);
  await action(board, "hint").click();
  await expect(part(page, "streak")).toHaveText("3");
  await expect(part(page, "longest")).toHaveText("4");
  await expect(page.getByRole("cell", { name: "solved" })).toHaveText([/^1 /, /^2 /, /^23/, /^24/, /^25/]);
  await page.getByRole("button", { name: "Previous month" }).click();
  await expect(page.getByRole("cell", { name: "solved" })).toHaveText([/^29/, /^30/]);

  page.once("dialog", (dialog) => dialog.accept());
  await page.getByRole("button", { name: "Erase my results" }).click();
  await expect(part(page, "longest")).toHaveText("0");
});

test("a hint is asked about first, and costs the day even after a reload and a restart", async ({ page, serve }) => {
  await remember(page, solvedOn("2026-12-24"));
  const board = await open(page, "2026-12-25T12:00:00Z", FRIDAY, (await serve()) + pagePath("daily"));
  page.once("dialog", (dialog) => dialog.dismiss());
  await action(board, "hint").click();
  await expect(board.locator("[data-lifted]")).toHaveCount(0);
  await expect(part(page, "streak")).toHaveText("1");

  page.once("dialog", (dialog) => dialog.accept());
  await action(board, "hint").click();
  await expect(part(page, "status")).toContainText("will not count");
  await page.reload();
  await expectPosition(board, FRIDAY);
  await action(board, "restart").click();
  await playByKeys(board, gatheringMoves(FRIDAY));
  await expect(part(page, "status")).toContainText("Solved with help");
  await expect(board.locator("[data-part=verdict]")).toHaveText("Solved with help");
  await expect(part(page, "streak")).toHaveText("0");
  await expect(page.getByRole("cell", { name: "25 with help" })).toBeVisible();
});

test("the puzzle changes at midnight UTC, with no reload", async ({ page }) => {
  const board = await open(page, "2026-12-25T23:50:00Z", FRIDAY);
  await page.clock.fastForward("10:00");
  await expectPosition(board, SATURDAY);
  await expect(part(page, "date")).toHaveText("Saturday, December 26, 2026");
});

test("a game under way at midnight goes on, and counts for its own day", async ({ page }) => {
  const board = await open(page, "2026-12-25T23:50:00Z", FRIDAY);
  const moves = gatheringMoves(FRIDAY);
  await play(board, moves.slice(0, 2));
  await page.clock.fastForward("10:00");
  await playByKeys(board, moves.slice(2));
  await expect(page.getByRole("cell", { name: "25 solved" })).toBeVisible();
  await expect(part(page, "streak")).toHaveText("1");
  await page.getByRole("button", { name: "Play the new puzzle" }).click();
  await expectPosition(board, SATURDAY, 0);
});

test("a game under way at 20:58 can be finished after a reload at 21:01, with its streak", async ({ page, serve }) => {
  await remember(page, solvedOn("2026-12-23", "2026-12-24"));
  await page.setViewportSize({ width: 360, height: 640 });
  const board = await open(page, "2026-12-25T20:58:00-03:00", FRIDAY, (await serve()) + pagePath("daily"));
  await expect(part(page, "left")).toHaveText(/^Next puzzle in [12] min$/);
  await expect(part(page, "left")).toBeInViewport();
  const moves = gatheringMoves(FRIDAY);
  await play(board, moves.slice(0, 2));
  await page.clock.setFixedTime("2026-12-25T21:01:00-03:00");
  await page.reload();
  await expect(board).toHaveAttribute("data-move-count", "2");
  await expect(part(page, "date")).toHaveText("Friday, December 25, 2026");
  await expect(part(page, "left")).toHaveText("Next puzzle in 23 h 59 min");
  await expect(part(page, "streak")).toHaveText("2");

  await action(board, "restart").click();
  await page.reload();
  await expect(part(page, "date")).toHaveText("Friday, December 25, 2026");
  await action(board, "undo").click();
  await expect(board).toHaveAttribute("data-move-count", "2");

  await page.getByRole("button", { name: "Play the new puzzle" }).click();
  await play(board, gatheringMoves(SATURDAY).slice(0, 1));
  await page.reload();
  await expect(part(page, "date")).toHaveText("Saturday, December 26, 2026");
  await page.getByRole("button", { name: "Finish yesterday's game" }).click();
  await playByKeys(board, moves.slice(2));
  await expect(page.getByRole("cell", { name: "25 solved" })).toBeVisible();
  await expect(part(page, "streak")).toHaveText("3");
  await page.reload();
  await expect(board).toHaveAttribute("data-move-count", "1");
  await expect(part(page, "unfinished")).toBeHidden();
});

test.describe("on the other side of the world", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("the puzzle is the same, and corrupt storage is passed over", async ({ page }) => {
    await remember(page, '{"version":1,"value":{"2026-12-24":7}}');
    await open(page, "2026-12-25T12:00:00Z", FRIDAY);
    await expect(part(page, "date")).toHaveText("Friday, December 25, 2026");
    await expect(part(page, "change")).toContainText(/1:00\sPM/);
    await expect(part(page, "streak")).toHaveText("0");
  });
});

test("the drawer offers no link to a page with help, and no records", async ({ page }) => {
  await page.goto(pageUrl("daily"));
  const board = await startedBoard(page);
  await expect(board.locator("[data-part=links]")).toBeHidden();
  await board.locator("summary").click();
  await expect(board.locator(".board-drawer strong:visible")).toHaveText(["Moves", "Review"]);
});
