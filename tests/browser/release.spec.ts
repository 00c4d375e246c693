// What a browser stored with a release opens whole, in our site and in the sites that the release's `init` made.
// tests/release/capture.mjs did the work that these values come from.

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Page } from "@playwright/test";
import {
  action,
  DIST,
  expect,
  expectPosition,
  expectWon,
  HANOI,
  pagePath,
  part,
  play,
  startedBoard,
  storeLarge,
  test,
  towerMoves,
} from "./support";
import { expectStep } from "./support/discovery";
import { begin, expectRows } from "./support/homework";
import { labField } from "./support/lab";

const SAMPLES = resolve("tests/release");
const releases = readdirSync(SAMPLES).filter((name) => existsSync(join(SAMPLES, name, "storage.json")));

/** Builds the site in one of a sample's archives, which must give no warning, and gives its output folder. */
function build(archive: string): string {
  const root = test.info().outputPath();
  execFileSync("tar", ["-xzf", archive, "-C", root]);
  expect(spawnSync(HANOI, ["build", "--root", root], { encoding: "utf8" })).toMatchObject({ status: 0, stderr: "" });
  return join(root, "dist");
}

async function expectGame(page: Page, top: string): Promise<void> {
  await page.goto(`${top}index.html`);
  const board = await startedBoard(page);
  await expectPosition(board, "BBCAA", 4);
  const state = await board.evaluate((element) => Reflect.get(element, "state"));
  expect(state).toMatchObject({ variant: "classic", goal: "CCCCC", undone: 1, helped: false });
  expect(state.milliseconds).toBeGreaterThan(4000);

  await play(board, ["BA"]);
  await page.reload();
  await expectPosition(await startedBoard(page), "ABCAA", 5);
}

async function expectRecord(page: Page, top: string): Promise<void> {
  await page.goto(`${top}en/index.html`);
  const board = await startedBoard(page);
  await board.locator("[data-part=panel] > summary").click();
  await expect(board.locator("[data-part=records] tbody tr > *")).toHaveText(["3", "7", "0", /^0:\d\d$/]);
}

async function expectStreak(page: Page, top: string): Promise<void> {
  await page.clock.install({ time: "2026-12-25T12:00:00Z" });
  await page.goto(`${top}en/daily.html`);
  await expect(page.locator("[data-part=streak]")).toHaveText("2");
}

async function expectPath(page: Page, top: string): Promise<void> {
  await page.goto(`${top}en/discover.html`);
  await expectStep(page, "two");
}

async function expectProblem(page: Page, top: string): Promise<void> {
  await page.goto(`${top}en/problems/find-the-formula.html`);
  await expect(page.locator("[data-problem]")).toHaveAttribute("data-state", "right");
  await expect(page.locator("[data-answer]")).toHaveValue("2^n-1");
}

async function expectProgram(page: Page, top: string): Promise<void> {
  await page.goto(`${top}en/lab.html`);
  await expect(labField(page)).toHaveValue(/^move\("A", "B"\);.* \/\/ mine$/);
}

async function expectSetup(page: Page, top: string): Promise<void> {
  await page.goto(`${top}en/builder.html`);
  await expect(page.locator("[name=title]")).toHaveValue("Doubling");
  await expect(page.locator("[name=names]")).toHaveValue("Ana\nRui");
  await expect(page.locator("[data-sheet=student]")).toHaveText([/Ana.*Why\?/s, /Rui.*Why\?/s]);
}

async function expectHomework(page: Page, top: string): Promise<void> {
  await page.goto(`${top}en/homework.html#problems=problems/find-the-formula,~1&q1=Why%3F&seed=7B&title=Doubling&v=1`);
  await begin(page, "Ana");
  await expect(page.locator("[data-problem]").first()).toHaveAttribute("data-state", "right");
  await expect(part(page, "problems").locator("textarea")).toHaveValue("It doubles.");
  await expect(page.locator("[data-receipt]")).toBeVisible();
}

/** One of the two right answers is the teacher's own mark. */
async function expectResults(page: Page, top: string): Promise<void> {
  await page.goto(`${top}en/results.html`);
  await expectRows(page, ["Ana: 2"]);
  await expect(part(page, "missing")).toContainText("Rui");
}

const CHECKS: Record<string, (page: Page, top: string) => Promise<void>> = {
  "hanoi.game": expectGame,
  "hanoi.games": expectGame,
  "hanoi.records": expectRecord,
  "hanoi.paths": expectPath,
  "hanoi.problems": expectProblem,
  "hanoi.lab": expectProgram,
  "hanoi.builder": expectSetup,
  "hanoi.homework": expectHomework,
  "hanoi.results": expectResults,
  "hanoi.receipts": expectResults,
  "hanoi.marks": expectResults,
  "hanoi.classes": expectResults,
  "hanoi.daily": expectStreak,
};

/** Gives the browser what it stored with `release`, and looks for each store's contents in the site at `top`. */
async function expectStored(page: Page, top: string, release: string): Promise<void> {
  const stored: Record<string, string> = JSON.parse(readFileSync(join(SAMPLES, release, "storage.json"), "utf8"));
  expect(Object.keys(CHECKS)).toEqual(expect.arrayContaining(Object.keys(stored)));
  await page.goto(`${top}404.html`);
  const { "hanoi.receipts": receipts, "hanoi.marks": marks, ...local } = stored;
  await page.evaluate((values) => void Object.assign(localStorage, values), local);
  for (const [name, text] of Object.entries({ receipts, marks }))
    if (text) await storeLarge(page, name, JSON.parse(text));
  for (const [key, check] of Object.entries(CHECKS)) {
    if (key in stored) await check(page, top);
  }
}

for (const release of releases) {
  test(`our site opens all that release ${release} stored`, async ({ page, serve }) => {
    await expectStored(page, await serve({ folder: DIST }), release);
  });

  test(`a full copy of release ${release} opens it too, and plays`, async ({ page, serve }) => {
    const top = await serve({ folder: build(join(SAMPLES, release, "init.tar.gz")) });
    await expectStored(page, top, release);

    await page.goto(`${top}en/index.html#n=2`);
    const board = await startedBoard(page);
    await action(board, "step").click();
    await play(board, towerMoves(2).slice(1));
    await expectWon(board);
    // A string that the old files lack would show as its key.
    await expect(board).not.toContainText(/board(_parts)?\.\w|[{}]/);
  });

  const edition = join(SAMPLES, release, "inherit.tar.gz");
  if (!existsSync(edition)) continue;

  test(`an edition of release ${release} has its own pages among ours`, async ({ page, serve }) => {
    const top = await serve({ folder: build(edition) });
    await page.goto(top + pagePath("problems", "pt"));
    await expect(page.locator(".menu a", { hasText: "Nossa escola" })).toBeAttached();
    await page.locator('a[href*="duas-torres"]').click();
    await expect(page.locator("[data-problem]")).toHaveAttribute("data-state", "open");
  });
}
