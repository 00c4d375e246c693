// Problems on screen: answering each kind, help, progress, and what remains without a script or an engine.

import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { expect, fileUrl, holdBack, pageUrl, test } from "./support";

const problem = (page: Page) => page.locator("[data-problem]");
const verdict = (page: Page) => page.locator(".problem-verdict");

async function answer(page: Page, text: string): Promise<void> {
  await page.locator("[data-answer]").fill(text);
  await page.locator('[data-action="check"]').click();
}

/** The answer to "one more disc", from the count in its statement. */
async function oneMore(page: Page): Promise<number> {
  await expect(page.locator("[data-answer]")).toBeVisible();
  const discs = Number((await page.locator(".problem-statement").innerText()).match(/\d+/)?.[0]);
  return 2 ** (discs + 1) - 1;
}

test("a number is right, wrong or unreadable, and a likely slip gets its own reply", async ({ page }) => {
  await page.goto(pageUrl("problems/one-more"));
  const right = await oneMore(page);
  await answer(page, "a lot");
  await expect(verdict(page)).toContainText("whole number");
  await expect(problem(page)).toHaveAttribute("data-state", "open");
  await answer(page, "1");
  await expect(problem(page)).toHaveAttribute("data-state", "wrong");
  await expect(verdict(page).locator("p")).toHaveCount(1);
  await answer(page, String(right - 1));
  await expect(verdict(page).locator("p")).toHaveCount(2);
  await page.locator("[data-answer]").fill(`${right} Moves.`);
  await expect(problem(page)).toHaveAttribute("data-state", "open");
  await page.keyboard.press("Enter");
  await expect(problem(page)).toHaveAttribute("data-state", "right");
  expect((await new AxeBuilder({ page }).options({ preload: false }).analyze()).violations).toEqual([]);
});

test("what the reader has selected in a statement stays selected when its script arrives", async ({ page }) => {
  const arrive = await holdBack(page, "**/problems.*.js");
  await page.goto(pageUrl("problems/one-more"), { waitUntil: "commit" });
  await page.locator(".problem-statement p").first().selectText();
  arrive();
  await expect(page.locator("[data-answer]")).toBeVisible();
  expect(await page.evaluate(() => String(getSelection()))).toContain("puts one more disc");
  await expect(page.locator(".problem-statement")).toHaveCount(1);
  await expect(page.locator(".problem-folds")).toHaveCount(0);
});

test("hints open one at a time, then the solution, and another version starts afresh", async ({ page }) => {
  await page.goto(pageUrl("problems/one-more"));
  const first = await oneMore(page);
  for (const count of [1, 2]) {
    await expect(page.locator('[data-help="solution"]')).toBeHidden();
    await page.locator('[data-help="hint"]').press("Enter");
    await expect(page.locator(".fold-hint")).toHaveCount(count);
    await expect(page.locator(".fold-hint summary + p").last()).toBeFocused();
  }
  await page.locator('[data-help="solution"]').click();
  await page.reload();
  await expect(page.locator(".problem-help .fold-solution")).toContainText(String(first));
  await page.locator('[data-help="another"]').click();
  await expect(page.locator(".fold")).toHaveCount(0);
  expect(await oneMore(page)).not.toBe(first);
});

test("moves are played or typed, and survive a reload", async ({ page }) => {
  await page.goto(pageUrl("problems/three-discs"));
  const board = page.locator("[data-board]");
  await answer(page, "AC AC");
  await expect(verdict(page)).toContainText("Move 2 is not allowed");
  await answer(page, "A→C, A→B");
  await expect(verdict(page)).toContainText("not all in place");
  await page.reload();
  await expect(board).toHaveAttribute("data-position", "CBA");
  for (const peg of "CBACBABCAC") await board.locator(`[data-peg="${peg}"]`).click();
  await expect(page.locator("[data-answer]")).toHaveValue("AC AB CB AC BA BC AC");
  await expect(problem(page)).toHaveAttribute("data-state", "right");
  await answer(page, "AB BC AB CB AC BA BC AC");
  await expect(verdict(page)).toContainText("8 moves, but there is a shorter solution");
});

test("progress shows in the list, in either language, and can be erased", async ({ page, serve }) => {
  const site = await serve();
  await page.goto(`${site}en/problems/find-the-formula.html`);
  await answer(page, "2·2^(n-1)-1");
  await expect(problem(page)).toHaveAttribute("data-state", "right");
  await page.goto(`${site}problemas.html`);
  const done = page.locator('[data-progress="done"]');
  await expect(done).toHaveAttribute("data-key", "problems/find-the-formula");
  page.once("dialog", (dialog) => dialog.accept());
  await page.locator('[data-action="erase"]').click();
  await page.reload();
  await expect(done).toHaveCount(0);
});

test("what was stored in version 1 opens, unless its problem has changed", async ({ page }) => {
  await page.goto(pageUrl("problems"));
  const fingerprint = await page.locator('[data-key="problems/one-more"]').getAttribute("data-fingerprint");
  const state = { draft: "5", first: "4", last: "5", attempts: 2, hints: 1, solution: false, right: false };
  const open = async (fingerprint: string | null) => {
    const stored = { version: 1, value: { "problems/one-more": { fingerprint, version: 1, state, done: false } } };
    await page.evaluate((text) => localStorage.setItem("hanoi.problems", text), JSON.stringify(stored));
    await page.goto(pageUrl("problems/one-more"));
  };
  await open(fingerprint);
  await expect(problem(page)).toHaveAttribute("data-state", "wrong");
  await expect(page.locator(".fold-hint")).toHaveCount(1);
  await open("CHANGED");
  await expect(page.locator("[data-answer]")).toHaveValue("");
});

test("an open answer is done only when the reader says that it covers the guide, in the single file too", async ({
  page,
}) => {
  await page.goto(`${fileUrl("offline/torre-de-hanoi.html")}#page=problems`);
  await page.locator('a[data-key="problems/explain-the-rule"]').click();
  await answer(page, "<b>O dobro mais um.</b>");
  await expect(page.locator(".fold-solution")).toContainText("Uma resposta completa");
  await page.goBack();
  await expect(page.locator('[data-progress="done"]')).toHaveCount(0);

  await page.goForward();
  await page.locator('[data-help="done"]').click();
  await expect(page.locator('[data-help="done"]')).toHaveAttribute("aria-pressed", "true");
  await page.goBack();
  await expect(page.locator('[data-progress="done"]')).toHaveCount(1);
});

test("a problem's page does not load the rest of the bank", async ({ page }) => {
  const loaded: string[] = [];
  page.on("request", (request) => loaded.push(request.url()));
  await page.goto(pageUrl("problems/one-more", "en"));
  await answer(page, String(await oneMore(page)));
  await expect(problem(page)).toHaveAttribute("data-state", "right");
  await expect(page.locator(".problem-way")).toBeVisible();
  expect(loaded.filter((url) => url.includes("problem-bank"))).toEqual([]);
});

test("without WebAssembly the single file still folds the answer", async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(globalThis, "WebAssembly"));
  await page.goto(`${fileUrl("offline/tower-of-hanoi.html")}#page=problems/one-more`);
  await expect(page.getByText("cannot check answers")).toBeVisible();
  await expect(page.locator(".fold:not([open])")).toHaveCount(3);
});

test.describe("with no script", () => {
  test.use({ javaScriptEnabled: false });

  test("a problem is its statement, with the answer folded", async ({ page }) => {
    await page.goto(pageUrl("problems/find-the-formula"));
    const shown = page.locator(".fold-solution math").first();
    await expect(shown).toBeHidden();
    await page.locator(".fold-solution summary").click();
    await expect(shown).toBeVisible();
  });
});

test("an ordinary page loads nothing for problems", async ({ page }) => {
  const loaded: string[] = [];
  page.on("request", (request) => loaded.push(request.url().split("/").pop() ?? ""));
  await page.goto(pageUrl("index"));
  expect(loaded.filter((name) => /^board\./.test(name))).toHaveLength(1);
  expect(loaded.filter((name) => /problems|builder|sheets|progress/.test(name))).toEqual([]);
});

test("a choice's name has its letter and its formula, for a screen reader", async ({ page }) => {
  await page.goto(pageUrl("problems/three-curves"));
  await expect(page.getByRole("radio").nth(3)).toHaveAccessibleName("(d) Curve II, from n = 5");
});
