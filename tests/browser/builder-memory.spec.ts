// What the builder keeps through reloads, other tabs and other classes: the homework's mode and the class lists.

import type { Page } from "@playwright/test";
import { answerQuestion, expect, pagePath, pageUrl, part, store, test } from "./support";
import { made, openBuilder, selection } from "./support/builder";

const EACH = `${selection(["one-more"])}&copies=30`;

function field(page: Page, name: string) {
  return page.locator(`[name="${name}"]`);
}

async function typeClass(page: Page, name: string): Promise<void> {
  await field(page, "class").clear();
  await field(page, "class").pressSequentially(name);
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

test("each class has its list, whatever the code, and a list pasted before the name goes with it", async ({ page }) => {
  const names = field(page, "names");
  await openBuilder(page, `${EACH}&seed=XK3P&class=`);
  await names.fill("Ana\nRui");
  await typeClass(page, "7A");
  await page.reload();
  await expect(names).toHaveValue("Ana\nRui");
  await names.pressSequentially(" ");
  await field(page, "seed").fill("OTHER");
  await made(page);
  await expect(page.locator('[data-sheet="student"]')).toHaveText([/Ana.*Class: 7A/s, /Rui/]);

  await typeClass(page, "7B");
  await expect(names).toHaveValue("");
  await names.fill("Bia\nCaio\nDavi");
  await typeClass(page, "7º a");
  await expect(names).toHaveValue(/Ana\nRui/);

  // On its way to 7BC, the name passes one that has a list.
  await field(page, "class").clear();
  await names.fill("Eva");
  await typeClass(page, "7BC");
  await field(page, "class").blur();
  await expect(names).toHaveValue("Eva");
  await expect(part(page, "lists-kept")).toContainText(": 7A, 7B, 7BC.");

  await openBuilder(page, `${EACH}&seed=7b`);
  await expect(names).toHaveValue("Bia\nCaio\nDavi");
  await names.clear();
  await names.blur();
  await expect(part(page, "lists-kept")).toContainText(": 7A, 7BC.");
});

test("both kinds of list that version 0.2 stored for a class become its one list", async ({ page, serve }) => {
  const top = await serve();
  await page.goto(`${top}404.html`);
  await store(page, "builder", { version: 1, value: { link: "", classLists: { "7B": "1. Rui\n2. Ana" } } });
  await store(page, "results", { version: 1, value: { classes: { "7B": "ANA\nBia", "8A": "Eva" }, marks: {} } });
  await page.goto(`${top + pagePath("builder")}#${EACH}&seed=7B`);
  await expect(page.locator('[data-sheet="student"]')).toHaveText([/Copy 1.*Rui/s, /Copy 2.*Ana/s, /Bia/]);
  await page.goto(`${top + pagePath("results")}#class=8A`);
  await expect(field(page, "names")).toHaveValue("Eva");
});
