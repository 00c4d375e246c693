// The board under other rules, and towards other goals.

import {
  action,
  drawnStacks,
  expect,
  expectPosition,
  expectWon,
  openBoard,
  pageUrl,
  part,
  startedBoard,
  test,
  type,
} from "./support";

const LARGEST = { "four-pegs": [10, 49], ring: [8, 3343], line: [6, 728], "two-colours": [5, 147] };
for (const [variant, [discs, moves]] of Object.entries(LARGEST)) {
  test(`the largest ${variant} game knows its ${moves} moves`, async ({ page }) => {
    const board = await openBoard(page, `#variant=${variant}&n=${discs}`);
    await expect(board).toHaveAttribute("data-distance", String(moves));
    await expect(part(board, "size").locator("option").last()).toHaveAttribute("value", String(discs));
    await action(board, "step").click();
    await expect(board).toHaveAttribute("data-distance", String(moves - 1));
  });
}

test("the page stays alive while a variant is worked out, and a newer request wins", async ({ page }) => {
  const board = await openBoard(page, "#variant=four-pegs&n=3");
  const whileBusy = await part(board, "size").evaluate((picker: HTMLSelectElement) => {
    const choose = (discs: string) => Object.assign(picker, { value: discs }).dispatchEvent(new Event("change"));
    choose("10");
    const busy = picker.closest("[data-board]")?.getAttribute("aria-busy");
    choose("4");
    return busy;
  });
  expect(whileBusy).toBe("true");
  await expect(board).toHaveAttribute("aria-busy", "false");
  await type(board, ["AD"]);
  await expectPosition(board, "DAAA", 1);
});

for (const [variant, rule, arrow] of [
  ["ring", "the ring runs A → B → C → A", "→"],
  ["line", "only to a neighbouring peg", "⇄"],
]) {
  test(`the ${variant} shows its rule and refuses A to C`, async ({ page }) => {
    const board = await openBoard(page, `#variant=${variant}`);
    const foot = board.locator(".board-feet > span").first();
    expect(await foot.evaluate((element) => getComputedStyle(element, "::after").content)).toContain(arrow);
    await type(board, ["A"]);
    await expect(board.locator("[data-landing]:not([data-landing=closed])")).toHaveAttribute("data-on", "B");
    await type(board, ["C"]);
    await expect(part(board, "message")).toContainText(rule);
    await expectPosition(board, "AAA", 0);
  });
}

test("two colours differ in shape too, have their targets marked, and stack on equals", async ({ page }) => {
  const board = await openBoard(page, "#variant=two-colours&n=2");
  await expect(board.locator(".board-feet small")).toHaveText([/blue/, /red/, ""]);
  const corner = (colour: string) =>
    board
      .locator(`[data-colour=${colour}] > b`)
      .first()
      .evaluate((disc) => getComputedStyle(disc).borderRadius);
  expect(await corner("r")).not.toBe(await corner("b"));
  await type(board, ["AB"]);
  await expectPosition(board, "2r/2b1r1b/", 1);
  expect(await drawnStacks(board)).toBe("2r/2b 1r 1b/");
});

test("a goal that is no tower is shown, and reached by the shortest way", async ({ page }) => {
  const board = await openBoard(page, "#from=BBA&to=AAB");
  await expect(board.locator(".board-feet small")).toHaveText(["goal: 2 1", "goal: 3", ""]);
  for (let move = 0; move < 5; move++) await action(board, "step").click();
  await expectPosition(board, "AAB", 5);
  await expectWon(board);
});

test("a random board deals new starts, and restart keeps the one in play", async ({ page }) => {
  await page.goto(pageUrl("variant-random"));
  const board = await startedBoard(page);
  await part(board, "size").selectOption("15");
  const first = (await board.getAttribute("data-position")) ?? "";
  await action(board, "step").click();
  await action(board, "restart").click();
  await expectPosition(board, first, 0);
  await expect(action(board, "erase")).toHaveCount(0);
  await action(board, "shuffle").click();
  await expect(board).not.toHaveAttribute("data-position", first);
});
