// A seeded storm of inputs. After each one, what is drawn must be what the engine holds.

import type { Locator, Page } from "@playwright/test";
import { centre, chooser, drawnStacks, expect, gatheringMoves, openBoard, stopClock, test } from "./support";
import { carryWithMouse } from "./support/touch";

const INPUTS = 120;
const KEYS = ["1", "2", "3", "4", "1", "2", "3", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Escape", "Enter"];
const ACTIONS = ["undo", "undo", "redo", "hint", "step", "step", "solve", "replay", "restart"];

/** A position in the form of `drawnStacks`. */
function stacksOf(position: string, pegs: number): string {
  if (position.includes("/")) return position.replace(/([rb])(?=\d)/g, "$1 ");
  const on = (peg: string) => [...position].flatMap((place, index) => (place === peg ? index + 1 : [])).reverse();
  return [..."ABCD".slice(0, pegs)].map((peg) => on(peg).join(" ")).join("/");
}

async function storm(page: Page, board: Locator, seed: number): Promise<Array<() => Promise<unknown>>> {
  const choose = chooser(seed);
  // Low on the pegs, clear of the result card.
  const points = await Promise.all((await board.locator(".board-feet b").all()).map(centre));
  const click = () => {
    const { x, y } = choose(points);
    return page.mouse.click(x, y);
  };
  const drag = async () => {
    await carryWithMouse(page, choose(points), choose([...points, { x: 5, y: 5 }]));
    await choose([press, act, async () => {}, async () => {}])();
    await page.mouse.up();
  };
  const press = async () => {
    await board.evaluate((element) => element.querySelector(":focus:not(input)") || element.focus());
    await page.keyboard.press(choose(KEYS));
  };
  const act = () => board.locator(`[data-action=${choose(ACTIONS)}]`).dispatchEvent("click");
  // Blind inputs are mostly refused, so this one finds a legal move and keeps the game going.
  const move = async () => {
    for (const { x, y } of points.map(() => choose(points))) {
      const targets = await board
        .locator("[data-target]")
        .evaluateAll((pegs) => pegs.map((peg) => peg.getAttribute("data-peg")));
      const target = points["ABCD".indexOf(choose(targets) ?? "none")];
      await page.mouse.click(target?.x ?? x, target?.y ?? y);
      if (target) return;
    }
  };
  const step = () => board.locator("[data-action=step]").dispatchEvent("click");
  const wait = () => page.clock.runFor(choose([100, 600, 1500]));
  const seek = async () => {
    const slider = board.locator("[data-part=slider]");
    // The timeline arrives with the first move.
    if (!(await slider.isVisible())) return;
    await slider.fill(String(Math.round(Number(await slider.getAttribute("max")) * choose([0.6, 0.9, 1]))));
  };
  return Array.from({ length: INPUTS }, () =>
    choose([move, move, step, step, click, drag, drag, press, press, act, wait, seek]),
  );
}

for (const [seed, fragment, pegs] of [
  [1, "#n=4", 3],
  [2, "#variant=four-pegs&n=5", 4],
  [3, "#variant=two-colours&n=3", 3],
] as const) {
  test(`the drawing and the engine agree through random inputs on ${fragment}`, async ({ page }) => {
    await page.clock.install({ time: 0 });
    const board = await openBoard(page, fragment);
    await stopClock(page, 3_600_000);
    const seen = new Set<string>();
    for (const [index, input] of (await storm(page, board, seed)).entries()) {
      await input();
      const stacks = await drawnStacks(board);
      const shown = await board.evaluate((element: HTMLElement & { state: { lifted?: string } }) => ({
        position: element.dataset.position ?? "",
        distance: Number(element.dataset.distance),
        count: element.dataset.moveCount ?? "",
        engineLifts: element.state.lifted ? [element.state.lifted] : [],
        drawnLifts: [...element.querySelectorAll("[data-lifted]")].map((disc) => disc.getAttribute("data-lifted")),
      }));
      expect(stacks, `input ${index}`).toBe(stacksOf(shown.position, pegs));
      expect(shown.drawnLifts).toEqual(shown.engineLifts);
      await expect(board.locator("[data-part=count]")).toHaveText(shown.count);
      if (fragment === "#n=4") expect(shown.distance).toBe(gatheringMoves(shown.position).length);
      seen.add(shown.position);
    }
    expect(seen.size).toBeGreaterThan(10);
  });
}
