// Listings, cards, tabs and tables, as a reader uses them.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, fileUrl, LANGUAGES, pageUrl, test } from "./support";

const WORDS = {
  pt: { copy: "Copiar", copied: "Copiado", download: "Baixar", singleFile: "offline/torre-de-hanoi.html" },
  en: { copy: "Copy", copied: "Copied", download: "Download", singleFile: "offline/tower-of-hanoi.html" },
};

async function pasted(page: Page): Promise<string> {
  await page.evaluate(() => document.body.appendChild(document.createElement("textarea")).focus());
  await page.keyboard.press("ControlOrMeta+V");
  return page.locator("body > textarea").inputValue();
}

for (const language of LANGUAGES) {
  const words = WORDS[language];
  const program = readFileSync(`content/code/${language}/Hanoi.java`, "utf8");

  test(`Copy gives the program without its line numbers (${language})`, async ({ page }) => {
    await page.goto(pageUrl("code-java", language));
    await page.getByRole("button", { name: words.copy }).click();
    await expect(page.locator("hanoi-listing").getByRole("status")).toHaveText(words.copied);
    expect(await pasted(page)).toBe(program);
  });

  test(`the single file copies and downloads a program reached by its tab (${language})`, async ({ page }) => {
    await page.goto(`${fileUrl(words.singleFile)}#page=code-python`);
    await page.locator(".tabs").getByRole("link", { name: "Java", exact: true }).click();
    await expect(page.locator(".tabs [aria-current]")).toHaveText("Java");

    const started = page.waitForEvent("download");
    await page.locator("hanoi-listing").getByRole("link", { name: words.download }).click();
    const download = await started;
    expect(download.suggestedFilename()).toBe("Hanoi.java");
    expect(readFileSync(await download.path(), "utf8")).toBe(program);

    await page.getByRole("button", { name: words.copy }).click();
    await expect(page.locator("hanoi-listing").getByRole("status")).toHaveText(words.copied);
    expect(await pasted(page)).toBe(program);
  });
}

test("Download saves the program from a folder on disk", async ({ page }) => {
  await page.goto(pageUrl("code-c"));
  const started = page.waitForEvent("download");
  await page.locator("hanoi-listing").getByRole("link", { name: "Download" }).click();
  const download = await started;
  expect(download.suggestedFilename()).toBe("hanoi.c");
  expect(readFileSync(await download.path(), "utf8")).toBe(readFileSync("content/code/en/hanoi.c", "utf8"));
});

test("a click anywhere on a card follows its link", async ({ page }) => {
  await page.goto(pageUrl("index"));
  const card = page.locator(".cards li").first();
  await card.click({ position: { x: 8, y: 60 } });
  await expect(page).toHaveURL(pageUrl("how-to-play"));
});

test("a size in a table leads to its solution", async ({ page }) => {
  await page.goto(pageUrl("solutions", "pt"));
  await page.getByRole("link", { name: "Solução para 7 discos" }).click();
  await expect(page).toHaveURL(pageUrl("solution-7", "pt"));
});

test("a phone shows whole lines of code and every column of the table of times", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  for (const [key, selector] of [
    ["code-java", ".numbered"],
    ["formula", ".counts .scroll"],
  ] as const) {
    await page.goto(pageUrl(key, "pt"));
    const hidden = await page
      .locator(selector)
      .evaluateAll((all) => all.map((box) => box.scrollWidth - box.clientWidth));
    expect(Math.max(...hidden)).toBe(0);
  }
});

test.describe("with no script", () => {
  test.use({ javaScriptEnabled: false });

  test("a listing offers Download and no dead Copy button", async ({ page, serve }) => {
    await page.goto(`${await serve()}en/code-rust.html`);
    await expect(page.locator("[data-part=copy]")).toBeHidden();
    const started = page.waitForEvent("download");
    await page.locator("hanoi-listing").getByRole("link", { name: "Download" }).click();
    expect((await started).suggestedFilename()).toBe("hanoi.rs");
  });
});
