// Every way of moving a disc.

import type { Locator } from "@playwright/test";
import type { BoardElement } from "../../playground/web/lib/boards";
import {
  action,
  centre,
  drawnStacks,
  expect,
  expectPosition,
  expectWon,
  openBoard,
  part,
  peg,
  play,
  test,
  towerMoves,
  type,
} from "./support";
import { carryWithMouse, dragWithPen, fingers, type Point } from "./support/touch";

async function winByDragging(board: Locator, drag: (from: Point, to: Point) => Promise<void>): Promise<void> {
  for (const [from, to] of towerMoves(3)) await drag(await centre(peg(board, from)), await centre(peg(board, to)));
  await expectPosition(board, "CCC", 7);
}

test("a new visitor wins three discs by clicking", async ({ page }) => {
  const board = await openBoard(page);
  await expectPosition(board, "AAA", 0);
  await play(board, towerMoves(3));
  await expectWon(board);
  await expect(part(board, "result")).toBeVisible();
  expect(await drawnStacks(board)).toBe("//3 2 1");
});

test("a game is won by dragging with the mouse", async ({ page }) => {
  await winByDragging(await openBoard(page), async (from, to) => {
    await carryWithMouse(page, from, to);
    await page.mouse.up();
  });
});

test("a game is won by dragging with a pen", async ({ page }) => {
  await winByDragging(await openBoard(page), (from, to) => dragWithPen(page, from, to));
});

test("a drag that reaches a peg within one frame leaves that peg lit", async ({ page }) => {
  const board = await openBoard(page);
  const [from, to] = [await centre(peg(board, "A")), await centre(peg(board, "C"))];
  await peg(board, "A").evaluate(
    (element, [from, to]) => {
      element.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true, clientX: from.x, clientY: from.y }));
      element.dispatchEvent(new PointerEvent("pointermove", { bubbles: true, clientX: to.x, clientY: to.y }));
    },
    [from, to],
  );
  await expect(part(board, "voice")).toContainText("1");
  await expect(board.locator("[data-lit]")).toHaveAttribute("data-peg", "C");
});

test("a dragged disc follows the pointer, and only legal targets are marked", async ({ page }) => {
  const board = await openBoard(page, "#from=CAA");
  const over = await centre(peg(board, "C"));
  await carryWithMouse(page, await centre(peg(board, "A")), over);
  const disc = await centre(board.locator("[data-lifted]"));
  expect(Math.hypot(disc.x - over.x, disc.y - over.y)).toBeLessThan(2);
  await expect(board.locator("[data-landing]:not([data-landing=closed])")).toHaveAttribute("data-on", "B");
  await page.mouse.up();
  await expect(part(board, "message")).toContainText("Disc 2 cannot go on disc 1");
  await expectPosition(board, "CAA", 0);
  expect(await drawnStacks(board)).toBe("3 2//1");
});

test("dragging from another peg takes that disc instead of the lifted one", async ({ page }) => {
  const board = await openBoard(page, "#from=CAA");
  await peg(board, "C").click();
  await carryWithMouse(page, await centre(peg(board, "A")), await centre(peg(board, "B")));
  await page.mouse.up();
  await expectPosition(board, "CBA", 1);
});

test("an empty peg is refused, and a second tap puts a disc back", async ({ page }) => {
  const board = await openBoard(page);
  await peg(board, "B").click();
  await expect(part(board, "message")).toHaveText("Peg B has no disc to lift.");
  await peg(board, "A").dblclick();
  await expect(board.locator("[data-lifted]")).toHaveCount(0);
  await expectPosition(board, "AAA", 0);
});

test("a game is won with the arrow keys", async ({ page }) => {
  const board = await openBoard(page);
  await peg(board, "A").focus();
  let chosen = "A";
  for (const [index, name] of [...towerMoves(3).join("")].entries()) {
    const steps = name.charCodeAt(0) - chosen.charCodeAt(0);
    for (let step = 0; step < Math.abs(steps); step++)
      await page.keyboard.press(steps > 0 ? "ArrowRight" : "ArrowLeft");
    await page.keyboard.press(index % 2 ? "ArrowDown" : "ArrowUp");
    chosen = name;
  }
  await expectPosition(board, "CCC", 7);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("Enter, Space and a screen reader's click tap a peg, and Esc puts the disc back", async ({ page }) => {
  const board = await openBoard(page);
  await peg(board, "A").press("Enter");
  await page.keyboard.press("Escape");
  await expect(board.locator("[data-lifted]")).toHaveCount(0);
  await peg(board, "A").press("Space");
  await peg(board, "C").dispatchEvent("click");
  await expectPosition(board, "CAA", 1);
});

test("keys work from any button of the board, and not from outside it", async ({ page }) => {
  const board = await openBoard(page);
  await page.keyboard.type("13");
  await expectPosition(board, "AAA", 0);
  await action(board, "restart").click();
  await page.keyboard.type("13");
  await expectPosition(board, "CAA", 1);
});

test("fast play loses no input to an animation", async ({ page }) => {
  const board = await openBoard(page, "#n=6");
  await type(board, towerMoves(6));
  await expectPosition(board, "CCCCCC", 63);
  expect(await drawnStacks(board)).toBe("//6 5 4 3 2 1");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a game is won by tapping", async ({ page }) => {
    const board = await openBoard(page);
    for (const name of towerMoves(3).join("")) await peg(board, name).tap();
    await expectPosition(board, "CCC", 7);
  });

  test("a game is won by dragging with a finger", async ({ page }) => {
    const board = await openBoard(page);
    const hand = await fingers(page);
    await winByDragging(board, async (from, to) => {
      await hand.down(from);
      await hand.move(to);
      await hand.up();
    });
  });

  test("two thumbs may overlap", async ({ page }) => {
    const board = await openBoard(page);
    const hand = await fingers(page);
    await hand.down(await centre(peg(board, "A")), 0);
    await hand.down(await centre(peg(board, "C")), 1);
    await hand.up(0);
    await hand.up(1);
    await expectPosition(board, "CAA", 1);
    await expect(board.locator("[data-lifted]")).toHaveCount(0);
  });

  test("a cancelled drag returns the disc", async ({ page }) => {
    const board = await openBoard(page);
    const hand = await fingers(page);
    await hand.down(await centre(peg(board, "A")));
    await hand.move(await centre(peg(board, "C")));
    await hand.cancel();
    await expect(board.locator("[data-lifted]")).toHaveCount(0);
    await expectPosition(board, "AAA", 0);
    expect(await drawnStacks(board)).toBe("3 2 1//");
  });

  test("a second finger does not disturb a drag", async ({ page }) => {
    const board = await openBoard(page);
    const hand = await fingers(page);
    await hand.down(await centre(peg(board, "A")), 0);
    await hand.move(await centre(peg(board, "C")), 0);
    await hand.down(await centre(peg(board, "B")), 1);
    await hand.up(1);
    await hand.up(0);
    await expectPosition(board, "CAA", 1);
    expect(await drawnStacks(board)).toBe("3 2//1");
  });

  test("the page scrolls beside the pegs, and not under a dragged disc", async ({ page }) => {
    const board = await openBoard(page);
    const hand = await fingers(page);
    for (const [place, scrolls] of [
      [peg(board, "A"), false],
      [board.locator(".board-notes"), true],
    ] as const) {
      const { x, y } = await centre(place);
      await hand.down({ x, y });
      await hand.move({ x, y: y - 120 });
      await hand.up();
      await expect.poll(() => page.evaluate(() => scrollY > 0)).toBe(scrolls);
    }
  });
});

test("a disc let go far from the pegs returns", async ({ page }) => {
  const board = await openBoard(page);
  await carryWithMouse(page, await centre(peg(board, "A")), { x: 1270, y: 700 });
  await page.mouse.up();
  await expectPosition(board, "AAA", 0);
  expect(await drawnStacks(board)).toBe("3 2 1//");
});

test("a drag reaches the right peg though the page is resized or zoomed on the way", async ({ page }) => {
  const board = await openBoard(page);
  const changes = [
    () => page.setViewportSize({ width: 500, height: 720 }),
    () => page.evaluate(() => document.documentElement.style.setProperty("zoom", "1.5")),
  ];
  for (const [index, [from, to]] of ["AC", "AB"].entries()) {
    const start = await centre(peg(board, from));
    await carryWithMouse(page, start, { x: start.x + 40, y: start.y });
    await changes[index]();
    const end = await centre(peg(board, to));
    await page.mouse.move(end.x, end.y);
    await page.mouse.up();
  }
  await expectPosition(board, "CBA", 2);
  expect(await drawnStacks(board)).toBe("3/2/1");
});

test("a disc sets off from where it was drawn, at any size of window", async ({ page }) => {
  const board = await openBoard(page, "#n=5");
  const disc = board.locator("span[data-size='1']");
  for (const [width, move] of [
    [1280, "AC"],
    [400, "CB"],
    [700, "BA"],
  ] as const) {
    await page.setViewportSize({ width, height: 720 });
    await drawnStacks(board);
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    const gap = await disc.evaluate((element, [from = "", to = ""]) => {
      const before = element.getBoundingClientRect();
      element.closest<BoardElement>("hanoi-board")?.play(from, to);
      const [flight] = element.getAnimations();
      flight?.pause();
      const after = element.getBoundingClientRect();
      return flight && Math.hypot(after.x - before.x, after.y - before.y);
    }, move);
    expect(gap).toBeLessThan(1.5);
  }
});

test("several moves by hand within one frame leave every disc in its place", async ({ page }) => {
  const board = await openBoard(page, "#n=4");
  await board.evaluate((element) => {
    for (const key of "13123213") element.dispatchEvent(new KeyboardEvent("keydown", { key }));
  });
  expect(await drawnStacks(board)).toBe("4/2 1/3");
});
