// Looks into a board as its reader does: what is drawn, what is written and what is announced.

import type { Locator, Page } from "@playwright/test";
import { startedBoard } from "./board";
import { type Language, pageUrl } from "./site";

/** The home page's board. */
export async function openBoard(page: Page, fragment = "", language: Language = "en"): Promise<Locator> {
  await page.goto(pageUrl("index", language, fragment));
  return startedBoard(page);
}

export function part(scope: Page | Locator, name: string): Locator {
  return scope.locator(`[data-part="${name}"]`);
}

/** Plays by the number keys, without waiting for anything. */
export async function type(board: Locator, moves: string[]): Promise<void> {
  await board.focus();
  await board.page().keyboard.type(moves.join("").replace(/[A-D]/g, (name) => String("ABCD".indexOf(name) + 1)));
}

export async function openPanel(board: Locator): Promise<void> {
  await board.locator("summary").click();
}

export async function centre(element: Locator): Promise<{ x: number; y: number }> {
  const box = await element.boundingBox();
  if (!box) throw new Error(`${element} is not visible`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** The stacks as they appear on the screen once the discs have settled, from the bottom up: `3 2//1`. */
export function drawnStacks(board: Locator): Promise<string> {
  return board.evaluate(async (element) => {
    // A disc in the hand takes its place after its first frame.
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    for (const animation of element.getAnimations({ subtree: true })) animation.finish();
    const discs = [...element.querySelectorAll<HTMLElement>(".board-discs > span")].map((disc) => {
      const { x, y, width } = disc.getBoundingClientRect();
      const name = `${disc.dataset.size}${disc.dataset.colour ?? ""}`;
      // A lifted disc may hover over any peg, and still belongs to its own.
      const home = disc.dataset.lifted;
      return { name, y, middle: x + width / 2, home };
    });
    discs.sort((one, other) => other.y - one.y);
    const stacks = [...element.querySelectorAll("[data-peg]")].map((peg) => {
      const { x, width } = peg.getBoundingClientRect();
      return discs.filter(({ middle, home }) =>
        home ? home === peg.getAttribute("data-peg") : Math.abs(middle - x - width / 2) < 2,
      );
    });
    return stacks.map((stack) => stack.map((disc) => disc.name).join(" ")).join("/");
  });
}
