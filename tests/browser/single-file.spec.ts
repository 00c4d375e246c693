// The downloaded edition: renamed, alone in an empty folder, with the network off.

import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import {
  allPages,
  expect,
  expectPosition,
  expectWon,
  HANOI,
  LANGUAGES,
  type Language,
  pagePath,
  pageUrl,
  play,
  startedBoard,
  test,
  towerMoves,
} from "./support";

/** Downloads it from a page's footer, and gives its address on disk. */
async function download(page: Page, top: string, language: Language): Promise<string> {
  await page.goto(top + pagePath("history", language));
  const [file] = await Promise.all([page.waitForEvent("download"), page.locator("footer a[download]").click()]);
  const path = test.info().outputPath("alone", "aula de sexta (1).html");
  await file.saveAs(path);
  await page.context().setOffline(true);
  const address = pathToFileURL(path).href;
  page.on("request", (request) =>
    expect(request.url().split("#")[0].replace(address, "data:")).toMatch(/^(data|blob):/),
  );
  return address;
}

for (const language of LANGUAGES) {
  test(`in ${language}, it holds every page, and every board starts`, async ({ page, context, serve }) => {
    test.slow();
    const file = await download(page, await serve(), language);
    const original = await context.newPage();
    await page.goto(file);
    for (const { key } of allPages().filter((other) => other.language === language)) {
      await original.goto(pageUrl(key, language));
      await page.evaluate((key) => location.assign(`#page=${key}`), key);
      await expect(page.locator("html")).toHaveAttribute("data-page", key);
      await expect(page).toHaveTitle(await original.title());
      await expect(page.locator("h1, h2[id]")).toHaveText(await original.locator("h1, h2[id]").allTextContents());
      await expect(page.locator("[data-board]:not([data-position], [data-widget=still])")).toHaveCount(0);
      await expect(page.locator("[data-board]")).toHaveCount(await original.locator("[data-board]").count());
    }
  });
}

test("a reader plays, follows links, searches and goes back", async ({ page, serve }) => {
  await page.goto(await download(page, await serve(), "en"));
  const board = await startedBoard(page);
  await play(board, towerMoves(3).slice(0, 2));

  const toFormula = page.locator("[data-content] a[href^='#page=formula']").last();
  await toFormula.click();
  await page.locator(".contents summary").click();
  await page.locator(".contents a[href='#page=formula&at=proof']").click();
  await expect(page.locator("#proof")).toBeInViewport();
  expect(await page.evaluate(async () => (await document.fonts.load("1em 'Hanoi Maths'")).length)).toBe(1);
  await page.goBack();
  await page.goBack();
  await expect(toFormula).toBeInViewport();
  await expectPosition(board, "CBA", 2);
  await play(board, towerMoves(3).slice(2));
  await expectWon(board);

  await page.getByRole("link", { name: "Search" }).click();
  await page.getByRole("searchbox").fill("parville");
  await page.locator(".results a").first().click();
  await expect(page.locator("html")).toHaveAttribute("data-page", "history");
  await page.goBack();
  await expect(page.getByRole("searchbox")).toHaveValue("parville");
});

test("a link opens any page with its set-up, and the long solution is whole", async ({ page, serve }) => {
  const file = await download(page, await serve(), "en");
  await page.goto(`${file}#page=solver&from=BBA&to=AAB`);
  await expect(page.locator("[data-board]").first()).toHaveAttribute("data-distance", "5");
  await page.goto(`${file}#page=solution-15`);
  const moves = async () => (await page.locator("[data-moves]").allTextContents()).join("").split("→").length - 1;
  await expect.poll(moves).toBe(2 ** 15 - 1);
  await page.goto(`${file}#page=no-such-page`);
  await expect(page.locator("html")).toHaveAttribute("data-page", "index");
});

test("a worksheet and a class set print, and a listing downloads", async ({ page, serve }) => {
  const file = await download(page, await serve(), "pt");
  const sheets = async () => (await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g)?.length;
  await page.goto(`${file}#page=worksheet`);
  await expect(page.locator("[data-sheet=student]").first()).toBeVisible();
  expect(await sheets()).toBe(1);
  await page.goto(`${file}#page=worksheet&copies=4&seed=7B`);
  await expect.poll(sheets).toBe(4);

  await page.goto(`${file}#page=code-python`);
  const [listing] = await Promise.all([page.waitForEvent("download"), page.locator("a[download]").first().click()]);
  expect(listing.suggestedFilename()).toMatch(/\.py$/);
  expect(readFileSync(await listing.path(), "utf8")).toContain("def ");
});

test("a picture and a file that are held once serve every page that uses them", async ({ page }, info) => {
  const source = (name: string) => info.outputPath("content/pt", name);
  mkdirSync(source(""), { recursive: true });
  writeFileSync(info.outputPath("content/site.yaml"), "single_file: true");
  writeFileSync(source("folha ç.txt"), "três discos");
  for (const name of ["home.jpg", "later.jpg"]) copyFileSync("tests/smoke/photo.jpg", source(name));
  writeFileSync(source("index.md"), "# A\n\n![a](home.jpg) ![b](home.jpg)");
  for (const key of ["b", "c"])
    writeFileSync(source(`${key}.md`), "![a](home.jpg) ![b](later.jpg) [Folha](<folha ç.txt>)");
  execFileSync(HANOI, ["build", "--root", info.outputPath()]);

  const isDrawn = (pictures: HTMLImageElement[]) => pictures.map((picture) => picture.naturalWidth > 0);
  for (const key of ["c", "index", "b"]) {
    await page.goto(`${pathToFileURL(info.outputPath("dist/offline/torre-de-hanoi.html"))}#page=${key}`);
    await expect(page.locator("html")).toHaveAttribute("data-page", key);
    await expect.poll(() => page.locator("main img").evaluateAll(isDrawn)).toEqual([true, true]);
  }
  const [file] = await Promise.all([page.waitForEvent("download"), page.locator("main").getByText("Folha").click()]);
  expect([file.suggestedFilename(), readFileSync(await file.path(), "utf8")]).toEqual(["folha ç.txt", "três discos"]);
});

// No browser lets a test press "Save page, complete", so this does what it does: it writes the page as it stands,
// and puts each file that the page loads in a folder beside it.
test("an ordinary page saved in the middle of a game keeps its text and a working board", async ({ page, serve }) => {
  await page.goto(await serve());
  await play(await startedBoard(page), ["AC"]);
  const headings = await page.locator("h1, h2").allTextContents();
  let html = await page.content();
  const loaded = page.locator("script[src], link[href]");
  for (const address of await loaded.evaluateAll((all) =>
    all.map((e) => e.getAttribute("src") ?? e.getAttribute("href")),
  )) {
    const name = `Torre_files-${basename(address ?? "")}${address?.endsWith(".js") ? ".download" : ""}`;
    writeFileSync(test.info().outputPath(name), await (await page.request.get(page.url() + address)).body());
    html = html.replace(`"${address}"`, `"./${name}"`);
  }
  writeFileSync(test.info().outputPath("Torre.html"), html);

  await page.goto(pathToFileURL(test.info().outputPath("Torre.html")).href);
  await expect(page.locator("h1, h2")).toHaveText(headings);
  const board = await startedBoard(page);
  await expectPosition(board, "AAA", 0);
  await play(board, towerMoves(3));
  await expectWon(board);
});
