// What the builder keeps through reloads, other tabs and other classes: the homework's mode and the class lists.

import type { Page } from "@playwright/test";
import { answerQuestion, expect, pageUrl, part, test } from "./support";
import { made, openBuilder, selection } from "./support/builder";

const EACH = `${selection(["one-more"])}&copies=30`;

function field(page: Page, name: string) {
  return page.locator(`[name="${name}"]`);
}

async function typeCode(page: Page, code: string): Promise<void> {
  await field(page, "seed").clear();
  await field(page, "seed").pressSequentially(code);
}

test("a quiz stays a quiz after a reload, in the other language and on a later visit", async ({ page }) => {
  const expectQuiz = async () => {
    await expect(part(page, "link")).toHaveValue(/mode=quiz/);
    await expect(page.locator('[value="quiz"]')).toBeChecked();
  };
  await openBuilder(page, `${EACH}&use=homework`, "pt");
  await page.locator('[value="quiz"]').check();
  await page.reload();
  await expectQuiz();
  await page.locator('a[hreflang="en"]').first().click();
  await expect(page).toHaveTitle(/^Build/);
  await expectQuiz();
  await page.goto("about:blank");
  await page.goto(pageUrl("builder"));
  await expectQuiz();

  await openBuilder(page, EACH);
  await expect(page.locator('[value="practice"]')).toBeChecked();
  await expect(part(page, "link")).not.toHaveValue(/mode=/);
});

test("a change in a second tab leaves the class list alone", async ({ page, context }) => {
  await openBuilder(page, `${EACH}&seed=7B`);
  const second = await context.newPage();
  await openBuilder(second, `${EACH}&seed=7B`);
  await field(page, "names").fill("Ana\nRui");
  await field(page, "title").fill("Week 2");
  await second.locator('[name="layout"][value="large"]').check();
  for (const tab of [page, second]) {
    await tab.reload();
    await expect(field(tab, "names")).toHaveValue("Ana\nRui");
  }
});

test("two tabs follow each other's edits of one class list", async ({ page, context }) => {
  const second = await context.newPage();
  for (const tab of [page, second]) await openBuilder(tab, `${EACH}&seed=7B`);
  await field(page, "names").fill("Ana\nRui");
  await expect(field(second, "names")).toHaveValue("Ana\nRui");
  await field(second, "names").press("Control+End");
  await field(second, "names").pressSequentially("\nBia");
  await expect(field(page, "names")).toHaveValue("Ana\nRui\nBia");
  await expect(page.locator('[data-sheet="student"]')).toHaveText([/Ana/, /Rui/, /Bia/]);

  expect(await answerQuestion(second.locator('[data-part="forget"]'), true)).toContain("Class lists: 7B");
  await expect(field(page, "names")).toHaveValue("");
});

test("each class code has its list, and a list pasted before the code goes with it", async ({ page }) => {
  const names = field(page, "names");
  await openBuilder(page, `${EACH}&seed=XK3P`);
  await names.fill("Ana\nRui");
  await typeCode(page, "7A");
  await page.reload();
  await expect(names).toHaveValue("Ana\nRui");

  await typeCode(page, "7B");
  await names.fill("Bia\nCaio\nDavi");
  await typeCode(page, "7º a");
  await expect(names).toHaveValue("Ana\nRui");

  // On its way to 7BC, the code passes one that has a list.
  await field(page, "seed").clear();
  await names.fill("Eva");
  await typeCode(page, "7BC");
  await made(page);
  await expect(names).toHaveValue("Eva");
  await expect(page.locator("[data-part=lists-kept]")).toContainText(": 7A, 7B, 7BC, XK3P.");

  await openBuilder(page, `${EACH}&seed=7b`);
  await expect(names).toHaveValue("Bia\nCaio\nDavi");
  await names.clear();
  await expect(page.locator("[data-part=lists-kept]")).toContainText(": 7A, 7BC, XK3P.");
});
