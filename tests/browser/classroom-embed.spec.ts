// The embed form, and its snippet pasted into someone else's page.

import { writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import {
  expect,
  expectPosition,
  expectWon,
  LANGUAGES,
  pagePath,
  pageUrl,
  play,
  startedBoard,
  towerMoves,
} from "./support";
import { BASE_URL, test } from "./support/classroom";

for (const language of LANGUAGES) {
  test(`${language}: the snippet plays in a 320×400 sandbox and leaves its host still`, async ({ page, serve }) => {
    const site = await serve();
    await page.goto(site + pagePath("teachers", language));
    const snippet = await page.locator("hanoi-embed-form textarea").inputValue();
    expect(snippet).toMatch(/^<iframe [^\n]*sandbox="allow-scripts"[^\n]*<\/iframe>$/);

    const small = snippet.replace(/width="\d+" height="\d+"/, 'width="320" height="400"');
    const body = `<!DOCTYPE html><link rel="icon" href="data:,"><body style="padding:900px 0">${small}`;
    await page.route(`${site}course`, (route) => route.fulfill({ contentType: "text/html", body }));
    await page.goto(`${site}course`);
    await page.evaluate(() => scrollTo(0, 800));
    const frame = page.frameLocator("iframe");
    const board = await startedBoard(frame);
    const size = () => frame.locator("html").evaluate((root) => [root.scrollWidth, root.scrollHeight]);
    expect(await size()).toEqual([320, 400]);
    expect(await frame.locator("html").evaluate(() => document.fullscreenEnabled)).toBe(true);

    const [first = "", ...rest] = towerMoves(3);
    await play(board, [first]);
    for (const key of ["ArrowDown", "ArrowUp", "Escape"]) await page.keyboard.press(key);
    await play(board, rest);
    await expectWon(board);
    expect(await size()).toEqual([320, 400]);
    expect(await page.evaluate(() => scrollY)).toBe(800);
  });
}

test("the preview and the snippet follow the form", async ({ page }) => {
  await page.goto(pageUrl("teachers"));
  await page.locator("[data-part=preview]").scrollIntoViewIfNeeded();
  const frame = page.frameLocator("[data-part=preview] iframe");
  await expect((await startedBoard(frame)).locator('[data-action="hint"]')).toBeVisible();

  await page.locator('select[name="discs"]').selectOption("5");
  await page.getByLabel("Offer hints").uncheck();
  await expect(page.getByLabel("Line to paste")).toHaveValue(/embed\.html#n=5&amp;help=off"/);
  await expect(page.locator('hanoi-embed-form [role="status"]')).toContainText("a file on your computer");
  const board = await startedBoard(frame);
  await expectPosition(board, "AAAAA");
  await expect(board.locator('[data-action="hint"]')).toBeHidden();
  await page.getByLabel("Hide the minimum").check();
  await expect(page.getByLabel("Line to paste")).toHaveValue(/minimum=off"/);
});

test("the board alone and the plain link are the chosen game, and so is the snippet after Back", async ({ page }) => {
  await page.goto(pageUrl("teachers"));
  await page.locator('select[name="discs"]').selectOption("5");
  await page.getByLabel("Offer hints").uncheck();
  await expect(page.getByLabel("Plain link")).toHaveValue(pageUrl("embed", "en", "#n=5&help=off"));
  await page.getByRole("link", { name: "Open the board alone" }).click();
  await expect(page).toHaveURL(/embed\.html#n=5&help=off/);
  await page.goBack();
  await expect(page.locator('select[name="discs"]')).toHaveValue("5");
  await expect(page.getByLabel("Line to paste")).toHaveValue(/#n=5&amp;help=off"/);
});

test("a snippet made from disk plays in a page on disk", async ({ page }, info) => {
  await page.goto(pageUrl("teachers"));
  await writeFile(info.outputPath("course.html"), await page.getByLabel("Line to paste").inputValue());
  await page.goto(pathToFileURL(info.outputPath("course.html")).href);
  const board = await startedBoard(page.frameLocator("iframe"));
  await play(board, towerMoves(3));
  await expectWon(board);
});

test("with a base URL the snippet names the published site, and can be copied", async ({
  page,
  context,
  published,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(published + pagePath("teachers"));
  await page.getByRole("button", { name: "Copy" }).click();
  await expect(page.locator('hanoi-embed-form [role="status"]')).toHaveText("Copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(`src="${BASE_URL}en/embed.html#n=3"`);
});

test("the teachers' page downloads its language's single file", async ({ page, serve }) => {
  await page.goto((await serve()) + pagePath("teachers", "pt"));
  const download = page.waitForEvent("download");
  await page.locator("[data-content] a[download]").click();
  expect((await download).suggestedFilename()).toBe("torre-de-hanoi.html");
});
