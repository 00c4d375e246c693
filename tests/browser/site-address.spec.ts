// What is in the address survives the language link, an anchor, a reload and Back.

import type { Page } from "@playwright/test";
import { action, expect, expectPosition, fileUrl, pageUrl, play, startedBoard, test } from "./support";
import { dealtPuzzles } from "./support/classroom";

async function changeLanguage(page: Page): Promise<void> {
  await page.locator(".site-header a[hreflang]").click();
  await expect(page.locator("html")).toHaveAttribute("lang", "pt-BR");
}

test("a puzzle from a QR code keeps its position, and its lack of help, in the other language", async ({ page }) => {
  await page.goto(pageUrl("index", "en", "#from=BCAB&help=off"));
  await startedBoard(page);
  await changeLanguage(page);
  const board = await startedBoard(page);
  await expectPosition(board, "BCAB");
  await expect(action(board, "hint")).toBeHidden();
});

for (const [key, field, typed] of [
  ["worksheet", "[name=seed]", "7B"],
  ["solver", "[data-part=start] input", "BBA"],
  ["calculator", "[data-part=pace]", "30"],
  ["search", "[type=search]", "Lucas"],
] as const) {
  test(`what is typed on the ${key} page follows the language link, and Back`, async ({ page }) => {
    await page.goto(pageUrl(key));
    await page.locator(field).fill(typed);
    await expect(page).toHaveURL(new RegExp(`=${typed}`));
    await changeLanguage(page);
    await expect(page.locator(field)).toHaveValue(typed);
    await page.goBack();
    await expect(page.locator(field)).toHaveValue(typed);
  });
}

test("the language link leads to the same heading, whether or not its id is translated", async ({ page }) => {
  for (const selector of ["#proof", "#faq ~ h3"]) {
    await page.goto(pageUrl("formula"));
    const id = await page.locator(selector).first().getAttribute("id");
    await page.goto(pageUrl("formula", "en", `#${id}`));
    await changeLanguage(page);
    const heading = page.locator(selector).first();
    await expect(heading).toBeInViewport();
    await expect(page).toHaveURL(pageUrl("formula", "pt", `#${await heading.getAttribute("id")}`));
  }
});

for (const [name, address] of [
  ["the site", () => pageUrl("worksheet", "en", "#copies=2&seed=7B")],
  ["the single file", () => `${fileUrl("offline/tower-of-hanoi.html")}#page=worksheet&copies=2&seed=7B`],
] as const) {
  test(`in ${name}, a class set outlasts “Skip to the content” and a reload`, async ({ page }) => {
    await page.goto(address());
    const dealt = await dealtPuzzles(page, 2);
    await page.locator(".skip").press("Enter");
    await expect(page).toHaveURL(/seed=7B&at=main$/);
    await page.reload();
    expect(await dealtPuzzles(page, 2)).toEqual(dealt);
  });
}

test("an anchor, and Back from it, leave a linked game as it stands", async ({ page }) => {
  await page.goto(pageUrl("index", "en", "#from=BCAB&help=off"));
  const board = await startedBoard(page);
  await play(board, ["BC"]);
  await page.locator(".skip").press("Enter");
  await expect(page).toHaveURL(/from=BCAB.*&at=main$/);
  await page.goBack();
  await expect(page).not.toHaveURL(/at=main/);
  await expectPosition(board, "CCAB", 1);
});

test("Esc closes the menu and gives the focus back, and so does not leave it on a hidden link", async ({ page }) => {
  await page.goto(pageUrl("history"));
  const group = page.locator(".menu summary").first();
  await group.press("Enter");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Escape");
  await expect(page.locator(".menu [open]")).toHaveCount(0);
  await expect(group).toBeFocused();
});

test("a browser below the floor gets the still version and the true reason", async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(Object, "hasOwn"));
  // Such a browser cannot parse the other scripts.
  const withoutWidgets = /assets\/(?!page\.).*\.js$/;
  await page.route(withoutWidgets, (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
  await page.goto(pageUrl("how-to-play"));
  await expect(page.getByText("This browser is too old")).toBeVisible();
  await expect(page.locator("hanoi-practice .still")).toBeVisible();
  await expect(page.locator("hanoi-practice .board-stage")).toBeVisible();
  await expect(action(page.locator("hanoi-practice"), "undo")).toBeHidden();
  expect(await page.locator("main").innerText()).not.toMatch(/JavaScript|WebAssembly/);
});
