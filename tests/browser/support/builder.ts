// What the builder's specs share: opening it on a selection, and reading what it made.

import { expect, type Page } from "@playwright/test";
import { type Language, pageUrl } from "./site";

/** One of each kind. */
export const MIXED = ["allowed-move", "rescue", "one-more", "find-the-formula", "legend-years", "explain-the-rule"];

export function selection(names: string[]): string {
  return `problems=${names.map((name) => (name.startsWith("~") ? name : `problems/${name}`)).join(",")}`;
}

export async function openBuilder(page: Page, fragment: string, language: Language = "en"): Promise<void> {
  await page.goto(pageUrl("builder", language, `#${fragment}`));
  await made(page);
}

/** The pages that the builder announces, once its sheets are those of the form. */
export async function made(page: Page): Promise<{ student: number; key: number }> {
  await expect(page.locator("hanoi-builder:not([data-stale], [data-empty])")).toBeAttached();
  const counts = (await page.locator("[data-part=made]").innerText()).matchAll(/(\d+) p[aá]g/g);
  const [student = 0, key = 0] = [...counts].map(([, count]) => Number(count));
  return { student, key };
}

export function studentTexts(page: Page): Promise<string[]> {
  return page.locator('[data-sheet="student"]').allTextContents();
}

/** The pixels by which anything passes the edge of its page, in print. */
export async function overrun(page: Page): Promise<number> {
  await page.emulateMedia({ media: "print" });
  const pixels = await page.locator(".sheets .paper").evaluateAll((pages) => {
    const excess = (paper: Element) => {
      const { right, bottom } = paper.getBoundingClientRect();
      const boxes = [...paper.querySelectorAll(":not(svg *)")].map((part) => part.getBoundingClientRect());
      const drawn = boxes.filter((box) => box.width > 0);
      return Math.max(0, ...drawn.map((box) => Math.max(box.right - right, box.bottom - bottom)));
    };
    return Math.floor(Math.max(...pages.map(excess)));
  });
  await page.emulateMedia({ media: null });
  return pixels;
}
