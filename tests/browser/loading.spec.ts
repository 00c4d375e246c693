// A widget whose script is late, fails, or was not saved with its page never looks as if it worked.

import { writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import type { Locator, Page } from "@playwright/test";
import {
  action,
  expect,
  holdBack,
  notice,
  pagePath,
  pageUrl,
  part,
  play,
  startedBoard,
  test,
  towerMoves,
} from "./support";

/** A page with a link's set-up, its widget, and each script that the widget cannot do without. */
const CASES = [
  ["index", "#n=5", "board", ["board"]],
  ["daily", "", "daily", ["daily", "board"]],
  ["solver", "#from=BCA&to=CCC", "solver", ["solver", "solution", "board"]],
  ["calculator", "#n=64", "calculator", ["calculator"]],
  ["map", "", "map", ["map"]],
  ["drill", "", "drill", ["lessons"]],
  ["discover", "", "path", ["discovery"]],
  ["lab", "", "lab", ["lab", "board"]],
  ["problems/rescue", "", "problems", ["problems"]],
  ["worksheet", "#copies=3&seed=7B", "class-set", ["classroom", "problems"]],
  ["builder", "", "builder", ["builder", "problems", "problem-bank"]],
  ["homework", "", "homework", ["homework"]],
  ["results", "", "results", ["problem-bank"]],
  ["search", "#q=proof", "search", ["search", "search-index"]],
] as const;

/** The buttons and fields that can be seen and used, and whose own widget is not live. Radio buttons need no script. */
function deadControls(page: Page): Promise<string[]> {
  return page
    .locator(":is(button, select, textarea, input:not([type=radio])):enabled:visible")
    .evaluateAll((controls) => {
      const isDead = (control: Element) =>
        control.closest("[data-widget]")?.matches(":not([data-widget=ready]:defined)");
      return controls.filter(isDead).map((control) => control.outerHTML);
    });
}

/** The widget's notice, or that of the widget around it, which speaks for both. */
function shownNotice(widget: Locator): Locator {
  return notice(widget.locator("xpath=ancestor-or-self::*[@data-widget]")).filter({ visible: true });
}

async function expectNothingMisleads(page: Page): Promise<void> {
  expect(await deadControls(page)).toEqual([]);
  await expect(page.locator("[data-example]:visible, [data-example] :visible")).toHaveCount(0);
}

for (const [key, fragment, name, scripts] of CASES) {
  for (const script of scripts) {
    const file = `**/assets/${script}.*.js`;

    test(`${key} waits while ${script}.js is late`, async ({ page }) => {
      const arrive = await holdBack(page, file);
      await page.goto(pageUrl(key, "en", fragment), { waitUntil: "commit" });
      const widget = page.locator(`hanoi-${name}`).first();
      await expect(shownNotice(widget)).toContainText("Loading");
      await expectNothingMisleads(page);
      arrive();
      await expect(widget).toHaveAttribute("data-widget", "ready");
      await expect(notice(widget)).toBeHidden();
    });

    test(`${key} says so when ${script}.js fails`, async ({ page, allowedErrors }) => {
      allowedErrors.push(/Failed to load resource/);
      await page.route(file, (route) => route.abort());
      await page.goto(pageUrl(key, "en", fragment));
      const widget = page.locator(`hanoi-${name}`).first();
      await expect(notice(widget)).toContainText("did not load");
      await expect(notice(widget)).toBeVisible();
      await expect(widget.locator(".widget-notice:visible")).toHaveCount(1);
      await expect(page.locator("[data-widget=loading]")).toHaveCount(0);
      await expectNothingMisleads(page);
    });
  }

  test(`${key} saved as MHTML says that it stands still`, async ({ page, context, serve }, info) => {
    await page.goto((await serve()) + pagePath(key) + fragment);
    await expect(page.locator("[data-widget]:not([data-widget=ready])")).toHaveCount(0);
    const { data } = await (await context.newCDPSession(page)).send("Page.captureSnapshot");
    await writeFile(info.outputPath("saved.mhtml"), data);
    await page.goto(pathToFileURL(info.outputPath("saved.mhtml")).href);
    await expect(shownNotice(page.locator(`hanoi-${name}`).first())).toContainText("saved copy");
    await expect(
      page.locator(
        "[data-widget] :is(.needs-script, .board-controls, fieldset[data-example]):visible, .path-foot:visible",
      ),
    ).toHaveCount(0);
  });
}

test("with every script missing, a widget in time advises a reload", async ({ page, allowedErrors }) => {
  allowedErrors.push(/Failed to load resource/);
  await page.route("**/assets/*.js", (route) => route.abort());
  await page.goto(pageUrl("solver"));
  await expect(notice(page.locator("hanoi-solver")).getByText("reload the page")).toBeVisible();
  await expectNothingMisleads(page);
});

for (const key of ["solver", "calculator"]) {
  test(`the ${key}'s example prints with its notice`, async ({ page }) => {
    await page.addInitScript(() => Reflect.deleteProperty(globalThis, "WebAssembly"));
    await page.emulateMedia({ media: "print" });
    await page.goto(pageUrl(key));
    await expect(notice(page.locator(`hanoi-${key}`))).toContainText("WebAssembly");
    await expect(notice(page.locator(`hanoi-${key}`))).toBeVisible();
  });
}

test("a board that a problem adds says so when the board's script has failed", async ({ page, allowedErrors }) => {
  allowedErrors.push(/Failed to load resource/);
  await page.route("**/assets/board.*.js", (route) => route.abort());
  await page.goto(pageUrl("problems/rescue"));
  await expect(notice(page.locator("[data-board]"))).toContainText("The board did not load");
  await expect(page.locator("[data-answer]")).toBeEditable();
});

test("a path whose script fails opens whole", async ({ page, allowedErrors }) => {
  allowedErrors.push(/Failed to load resource/);
  await page.route("**/assets/discovery.*.js", (route) => route.abort());
  await page.goto(pageUrl("discover"));
  await expect(page.locator("[data-content] > h3").last()).toBeVisible();
});

test("an engine that fails where WebAssembly works is not blamed on WebAssembly", async ({ page, allowedErrors }) => {
  allowedErrors.push(/out of memory/);
  await page.addInitScript(() => (WebAssembly.compile = () => Promise.reject(new RangeError("out of memory"))));
  await page.goto(pageUrl("index"));
  await expect(notice(page.locator("[data-board]"))).toContainText("The board did not load");
});

test("a board that has loaded is whole with no connection", async ({ page, context, serve }) => {
  await page.goto((await serve()) + pagePath("index"));
  const board = await startedBoard(page);
  await context.setOffline(true);
  await play(board, towerMoves(3));
  await expect(part(board, "summary")).toContainText("A new record!");
  await action(board, "review").click();
  await expect(part(board, "analysis")).toBeVisible();
  await action(board, "share").click();
  await expect(action(board, "share-game")).toBeVisible();
});
