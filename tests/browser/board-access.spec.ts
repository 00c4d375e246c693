// The board for everyone: screen readers, small screens, reduced motion, projectors, and browsers with less.

import AxeBuilder from "@axe-core/playwright";
import {
  action,
  drawnStacks,
  expect,
  expectPosition,
  holdBack,
  notice,
  openBoard,
  pagePath,
  pageUrl,
  peg,
  startedBoard,
  test,
  towerMoves,
  type,
} from "./support";

const SPEECH = {
  en: {
    full: "Peg A: discs 3, 2, 1, from the bottom up.",
    empty: "Peg B: empty.",
    lifted: "Disc 1 lifted from A.",
    moved: "Move 1: disc 1 from A to C.",
    refused: /a larger disc never rests on a smaller one/,
    won: /Solved in 7 moves\. Perfect!/,
  },
  pt: {
    full: "Pino A: discos 3, 2, 1, de baixo para cima.",
    empty: "Pino B: vazio.",
    lifted: "Disco 1 levantado do pino A.",
    moved: "Jogada 1: disco 1 de A para C.",
    refused: /um disco maior nunca fica sobre um menor/,
    won: /Resolvido em 7 jogadas\. Perfeito!/,
  },
};
for (const language of ["en", "pt"] as const) {
  test(`pegs say what they hold, and moves, refusals and the win are announced in ${language}`, async ({ page }) => {
    const [board, speech] = [await openBoard(page, "", language), SPEECH[language]];
    const voice = board.locator("[aria-live]:visible");
    await expect(voice).toBeEmpty();
    await expect(peg(board, "A")).toHaveAccessibleName(speech.full);
    await expect(peg(board, "B")).toHaveAccessibleName(speech.empty);
    await type(board, ["A"]);
    await expect(voice).toHaveText(speech.lifted);
    await type(board, ["C"]);
    await expect(voice).toHaveText(speech.moved);
    await type(board, ["AC"]);
    await expect(board.getByRole("status")).toHaveText(speech.refused);
    await type(board, towerMoves(3).slice(1));
    await expect(voice).toHaveText(speech.won);
  });
}

for (const colorScheme of ["light", "dark"] as const) {
  test(`the result and the review pass axe in ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const board = await openBoard(page);
    await type(board, ["AB", "BA", ...towerMoves(3)]);
    await action(board, "review").click();
    await action(board, "share").click();
    await action(board, "share-game").click();
    const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    // From disk, axe may not fetch the stylesheets again.
    const axe = new AxeBuilder({ page }).options({ preload: false }).withTags(tags);
    const { violations } = await axe.include("[data-board]").analyze();
    expect(violations).toEqual([]);
  });
}

test("discs travel, unless motion is reduced", async ({ page }) => {
  const board = await openBoard(page);
  const animationsAfterMove = () =>
    board.evaluate((element) => {
      for (const animation of element.getAnimations({ subtree: true })) animation.finish();
      element.querySelector<HTMLElement>("[data-action=step]")?.click();
      return element.getAnimations({ subtree: true }).length;
    });
  expect(await animationsAfterMove()).toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await animationsAfterMove()).toBe(0);
});

for (const viewport of [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
  { width: 1280, height: 720 },
]) {
  test(`at ${viewport.width}×${viewport.height} the board is whole, with 44 px targets`, async ({ page }) => {
    await page.setViewportSize(viewport);
    const board = await openBoard(page, "", "pt");
    const frame = await board.boundingBox();
    expect(frame && frame.y + frame.height).toBeLessThanOrEqual(viewport.height);
    for (const name of ["undo", "redo", "restart", "hint", "step", "solve", "focus"]) {
      await expect(action(board, name)).toBeInViewport({ ratio: 1 });
    }
    for (const control of await board.locator(":is(button, select, input, summary):visible").all()) {
      const box = await control.boundingBox();
      expect(box && Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
    }
  });
}

test("15 discs stay legible at 320 px", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const board = await openBoard(page, "#n=15", "pt");
  const discs = await board.locator(".board-discs > span > b").evaluateAll((all) =>
    all.map((disc) => {
      const { width, height } = disc.getBoundingClientRect();
      return { width, height, font: Number.parseFloat(getComputedStyle(disc).fontSize) };
    }),
  );
  expect(discs).toHaveLength(15);
  for (const [index, { width, height, font }] of discs.entries()) {
    expect(font).toBeGreaterThanOrEqual(11);
    expect(height).toBeGreaterThan(font);
    expect(width - (discs[index + 1]?.width ?? 0)).toBeGreaterThan(4);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

for (const width of [320, 700, 1280]) {
  test(`at ${width} px the script takes over without moving anything`, async ({ page, serve }) => {
    await page.setViewportSize({ width, height: 720 });
    const release = await holdBack(page, "**/board.*.js");
    await page.goto((await serve()) + pagePath("index", "pt"), { waitUntil: "commit" });
    await page.locator(".site-footer").waitFor();
    await expect(page.locator("[data-board]")).toHaveCSS("display", "block");
    await expect(page.locator("[data-board]")).not.toHaveAttribute("data-position");
    const pieces = page.locator("[data-board], .board-discs > span > b, [data-action], select, h2");
    const boxes = () => pieces.evaluateAll((all) => all.map((piece) => piece.getBoundingClientRect().toJSON()));
    const before = await boxes();
    release();
    await startedBoard(page);
    expect(await boxes()).toEqual(before);
  });
}

test("focus mode shows the board alone, larger, and Esc leaves it once no disc is lifted", async ({ page }) => {
  const board = await openBoard(page);
  const usual = await peg(board, "A").boundingBox();
  await action(board, "focus").click();
  await expect(action(board, "focus")).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator("h1")).toBeHidden();
  for (const name of ["undo", "solve"]) await expect(action(board, name)).toBeInViewport({ ratio: 1 });
  expect((await peg(board, "A").boundingBox())?.height).toBeGreaterThan(1.4 * (usual?.height ?? 0));
  await page.keyboard.type("131");
  await page.keyboard.press("Escape");
  await expectPosition(board, "CAA", 1);
  await expect(page.locator("h1")).toBeHidden();
  await page.keyboard.press("Escape");
  await expect(page.locator("h1")).toBeVisible();
});

test("boards on one page work independently", async ({ page }) => {
  await page.goto(pageUrl("strategies"));
  const boards = page.locator("[data-board][data-mode=practice][data-position]");
  const [first, second] = [boards.nth(0), boards.nth(1)];
  await action(first, "hint").click();
  await action(second, "hint").click();
  await second.locator("[data-lit]").click();
  await expect(second).toHaveAttribute("data-move-count", "1");
  await expect(first).toHaveAttribute("data-move-count", "0");
  await expect(first.locator("[data-lifted]")).toHaveCount(1);
});

test("with no WebAssembly there is a static board and a sentence that says why", async ({ page, serve }) => {
  const strict = await serve({ headers: { "content-security-policy": "script-src 'self'" } });
  await page.addInitScript(() => location.protocol === "file:" && Reflect.deleteProperty(window, "WebAssembly"));
  for (const address of [strict + pagePath("index"), pageUrl("index")]) {
    await page.goto(address);
    const board = page.locator("[data-board]");
    await expect(notice(board)).toContainText("needs WebAssembly");
    await expect(board).not.toHaveAttribute("data-position");
    await expect(action(board, "hint")).toBeHidden();
    expect(await drawnStacks(board)).toBe("3 2 1//");
  }
});

test.describe("with no script", () => {
  test.use({ javaScriptEnabled: false });

  test("the opening position is drawn, without controls", async ({ page }) => {
    await page.goto(pageUrl("index"));
    await expect(page.locator("span[data-on=A]:visible")).toHaveCount(3);
    await expect(page.locator("[data-action]:visible")).toHaveCount(0);
  });
});

test("on paper the discs are visible and the controls are not, in either theme", async ({ page }) => {
  const board = await openBoard(page);
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  const disc = board.locator(".board-discs > span > b").first();
  await expect(disc).toBeVisible();
  await expect(disc).toHaveCSS("print-color-adjust", "exact");
  await expect(board).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await expect(board.locator("[data-action]:visible")).toHaveCount(0);
});
