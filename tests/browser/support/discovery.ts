// Finds the parts of the step that a path is showing.

import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Locator, type Page } from "@playwright/test";

/** The widget of this name on the present step. */
export function task(page: Page, name: string): Locator {
  return page.locator(`hanoi-${name}:visible`).last();
}

export function go(page: Page, name: "back" | "skip" | "next"): Locator {
  return page.locator(`[data-go="${name}"]`);
}

export async function expectStep(page: Page, id: string): Promise<void> {
  await expect(page.locator("[data-content] > h3:visible")).toHaveId(id);
}

/** The check of every page sees only a path's first step, so each of the others is checked here. */
async function expectAccessible(page: Page): Promise<void> {
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ preload: false });
  const shown = axe.include("[data-content] > :not([data-away])");
  const { violations } = await shown.withTags(["wcag2a", "wcag2aa", "wcag21aa", "wcag22aa"]).analyze();
  expect.soft(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target}`))).toEqual([]);
  expect.soft(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize()?.width);
}

/** Leaves a finished step by Continue, which must lead to the step `id`. */
export async function continueTo(page: Page, id: string): Promise<void> {
  await expectAccessible(page);
  await go(page, "next").click();
  await expectStep(page, id);
}

/** Types an answer to the step's problem, and gives the problem. */
export async function answer(page: Page, text: string): Promise<Locator> {
  const problem = page.locator("[data-problem]:visible");
  await problem.locator("[data-answer]").fill(text);
  await problem.locator('[data-action="check"]').click();
  return problem;
}
