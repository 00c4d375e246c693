// Finding things: the menu, the language switch, the next step and search.

import {
  allPages,
  documentedPolicy,
  expect,
  expectWon,
  pagePath,
  pageUrl,
  play,
  startedBoard,
  test,
  towerMoves,
} from "./support";

test.describe("on a phone with no script", () => {
  test.use({ viewport: { width: 320, height: 640 }, javaScriptEnabled: false });

  test("the menu opens one group at a time, and the language switch keeps the page", async ({ page }) => {
    await page.goto(pageUrl("index", "pt"));
    await expect(page.locator(".menu summary")).toHaveText(["Jogar", "Aprender", "Ensinar"]);
    expect((await page.locator(".site-header").boundingBox())?.height).toBeLessThan(60);
    await page.getByText("Ensinar", { exact: true }).click();
    await page.getByText("Aprender", { exact: true }).click();
    await expect(page.locator(".menu [open]")).toHaveCount(1);
    await page.mouse.click(3, 630);
    await expect(page.locator(".menu [open]")).toHaveCount(0);
    await page.getByText("Aprender", { exact: true }).click();
    await page.locator(".menu").getByRole("link", { name: "História" }).click();
    await page.getByRole("link", { name: "English" }).click();
    await expect(page).toHaveURL(pageUrl("history", "en"));
  });

  test("the search page lists every page", async ({ page }) => {
    await page.goto(pageUrl("search"));
    // The steps of the path are reached through it.
    const unlisted = /^(search|embed|discover\/.*)$/;
    const listed = allPages().filter(({ language, key }) => language === "en" && !unlisted.test(key));
    await expect(page.locator(".all-pages a")).toHaveCount(listed.length);
  });
});

test("search loads only when used, ignores accents, and is there again after Back", async ({ page }) => {
  const loaded: string[] = [];
  page.on("request", (request) => loaded.push(request.url()));
  await page.goto(pageUrl("index", "pt"));
  expect(loaded.filter((address) => address.includes("search"))).toEqual([]);
  await page.getByRole("link", { name: "Buscar" }).click();
  await expect(page.getByRole("searchbox")).toBeFocused();
  await page.keyboard.type("INDUCAO");
  await expect(page.locator(".results mark").first()).toHaveText(/indução/i);
  await page.locator(".results a[href^='formula.html#']").click();
  await expect(page.locator(":target")).toBeInViewport();
  await page.goBack();
  await expect(page.locator(".results a[href^='formula.html#']")).toBeVisible();
});

test("search tells languages of programming apart, forgives a slip, and shows typed text as text", async ({ page }) => {
  await page.goto(pageUrl("search"));
  for (const [words, address] of [
    ["c++", "code-cpp"],
    ["pyhton", "code-python"],
    ["12 discs", "solution-12"],
  ]) {
    await page.getByRole("searchbox").fill(words);
    await expect(page.locator(".results a").first()).toHaveAttribute("href", new RegExp(`^${address}.html`));
  }
  await page.getByRole("searchbox").fill("<b>zzzz</b>");
  await expect(page.getByRole("status")).toContainText("Nothing found for “<b>zzzz</b>”");
});

test("search knows other words for things, and numbers however they are grouped", async ({ page }) => {
  for (const [language, words, key] of [
    ["pt", "32767", "solution-15"],
    ["en", "rods", "how-to-play"],
  ] as const) {
    await page.goto(pageUrl("search", language, `#q=${words}`));
    const file = pagePath(key, language).split("/").at(-1);
    await expect(page.locator(`.results a[href^="${file}"]`), words).toBeVisible();
  }
});

test("the policy that the manual gives lets the board, maths and search work", async ({ page, serve }) => {
  const top = await serve({ headers: { "content-security-policy": documentedPolicy() } });
  await page.goto(top);
  const board = await startedBoard(page);
  await play(board, towerMoves(3));
  await expectWon(board);
  await page.goto(`${top}en/formula.html`);
  expect(await page.evaluate(async () => (await document.fonts.load("1em 'Hanoi Maths'")).length)).toBe(1);
  await page.goto(`${top}en/search.html#q=lucas`);
  await expect(page.locator(".results a").first()).toBeVisible();
});

for (const key of ["index", "discover"]) {
  test(`${key} does not shift when the connection stalls between two buttons`, async ({ page, serve }) => {
    await page.setViewportSize({ width: 412, height: 823 });
    await page.goto(`${await serve({ stallAt: 'data-action="restart"' })}en/${key}.html`);
    await startedBoard(page);
    const shifts = await page.evaluate(() => {
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: "layout-shift", buffered: true });
      return observer.takeRecords().length;
    });
    expect(shifts).toBe(0);
  });
}

test.describe("far down a page that opens with a board", () => {
  test.use({ viewport: { width: 412, height: 823 } });

  for (const [key, id] of [
    ["index", "faq"],
    ["solution-15", "discs"],
  ] as const) {
    test(`${key} keeps the reader's place through a reload and Back`, async ({ page }) => {
      const heading = page.locator(`#${id}`);
      const top = async () => Math.round((await heading.boundingBox())?.y ?? 0);
      await page.goto(pageUrl(key));
      await startedBoard(page);
      await page.mouse.wheel(0, (await top()) - 300);
      await expect.poll(top).toBe(300);
      await page.reload();
      await expect.poll(top).toBe(300);
      await page.goto(pageUrl("history"));
      await page.goBack();
      await expect.poll(top).toBe(300);
    });
  }
});
