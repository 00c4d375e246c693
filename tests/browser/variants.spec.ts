// The variants' pages, each played on its own board.

import { action, expect, expectWon, gatheringMoves, pageUrl, play, startedBoard, test } from "./support";

const GAMES = [
  { name: "four-pegs", smallest: 3, moves: "AB AC AD CD BD", largest: 10, distance: 49 },
  { name: "five-pegs", smallest: 3, moves: "AB AD AE DE BE", largest: 8, distance: 23 },
  { name: "double", smallest: 2, moves: "AB AB AC AC BC BC", largest: 6, distance: 126 },
  {
    name: "ring",
    smallest: 3,
    moves: "AB BC AB CA BC AB BC AB CA AB CA BC CA BC AB BC AB CA BC AB BC",
    largest: 8,
    distance: 3343,
  },
  {
    name: "line",
    smallest: 3,
    moves: "AB BC AB CB BA BC AB BC AB CB BA CB AB BC BA CB BA BC AB BC AB CB BA BC AB BC",
    largest: 6,
    distance: 728,
  },
  { name: "two-colours", smallest: 2, moves: "AB AC BA BC AC BA CA CA CB AB", largest: 5, distance: 147 },
];

for (const { name, smallest, moves, largest, distance } of GAMES) {
  test(`${name} is won by hand, and its largest size is worked out`, async ({ page }) => {
    await page.goto(pageUrl(`variant-${name}`));
    const board = await startedBoard(page);
    await board.locator("[data-part=size]").selectOption(String(largest));
    await expect(board).toHaveAttribute("data-distance", String(distance));
    await board.locator("[data-part=size]").selectOption(String(smallest));
    await expect(board).toHaveAttribute("data-distance", String(moves.split(" ").length));
    await play(board, moves.split(" "));
    await expectWon(board);
  });
}

test("after a wasted move, one move and auto-solve still take the shortest way", async ({ page }) => {
  await page.goto(pageUrl("variant-two-colours"));
  const board = await startedBoard(page);
  await play(board, ["AC", "CA"]);
  await action(board, "step").click();
  await expect(board).toHaveAttribute("data-distance", "9");
  await board.locator("[data-part=speed]").selectOption("4");
  await action(board, "solve").click();
  await expectWon(board);
  await expect(board).toHaveAttribute("data-move-count", "12");
});

test("a random start is scrambled, and its distance is exact", async ({ page }) => {
  await page.goto(pageUrl("variant-random"));
  const board = await startedBoard(page);
  const position = (await board.getAttribute("data-position")) ?? "";
  expect(new Set(position).size).toBe(3);
  await expect(board).toHaveAttribute("data-distance", String(gatheringMoves(position).length));
  await play(board, gatheringMoves(position));
  await expectWon(board);
});

test("the index leads to all seven, in Portuguese too", async ({ page }) => {
  const otherPegs = ["Quatro pinos", "Cinco pinos", "O anel de mão única", "Só entre vizinhos"];
  for (const name of [...otherPegs, "Discos em dobro", "Duas cores", "Início aleatório"]) {
    await page.goto(pageUrl("variants", "pt"));
    await page.getByRole("main").getByRole("link", { name }).first().click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
    await startedBoard(page);
  }
});

test("the key 5 taps the fifth peg", async ({ page }) => {
  await page.goto(pageUrl("variant-five-pegs"));
  const board = await startedBoard(page);
  await expect(board).toHaveAttribute("data-distance", "15");
  await board.press("1");
  await page.keyboard.press("5");
  await expect(board).toHaveAttribute("data-position", "EAAAAA");
});

test("the solver moves either twin, and says when a size has no pair", async ({ page }) => {
  await page.goto(pageUrl("solver", "en", "#variant=double&from=BBAA"));
  const board = await startedBoard(page);
  await expect(board).toHaveAttribute("data-distance", "4");
  const twins = page.locator("[data-part=discs] button");
  await twins.first().click();
  await expect(twins.first()).toHaveText("1 C");
  await expect(board).toHaveAttribute("data-position", "BCAA");
  await page.locator("[data-part=text]").first().fill("AAA");
  await expect(page.getByText("exactly two discs of size 2")).toBeVisible();
});
