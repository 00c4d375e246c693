// Does homework as a student would, on a small site whose problems never change.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, type Locator, type Page } from "@playwright/test";
import { test as base } from "./fixture";
import { HANOI } from "./programs";

export const ALL_KINDS = ["tower", "choice", "formula", "game", "reason"].map((name) => `problems/${name}`).join();

interface Site {
  folder: string;
  /** The file:// address of a path, which may have a fragment. */
  url(path: string): string;
}

export const test = base.extend<object, { site: Site }>({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern.
    async ({}, use, { project, workerIndex }) => {
      const folder = join(project.outputDir, `homework-site-${workerIndex}`);
      execFileSync(HANOI, ["build", "--root", "tests/browser/sites/homework", "--out", folder]);
      await use({ folder, url: (path) => `${pathToFileURL(folder).href}/${path}` });
    },
    { scope: "worker" },
  ],
});

export function problem(page: Page, name: string): Locator {
  return page.locator(`[data-problem="problems/${name}"]`);
}

export async function begin(page: Page, name: string): Promise<void> {
  await page.locator("[data-student]").fill(name);
  await page.locator("[data-action=start]").click();
  await expect(page.locator("[data-problem], [data-activity]").first()).toBeVisible();
}

export async function answer(question: Locator, text: string): Promise<void> {
  await question.locator("[data-answer]").fill(text);
  await question.locator("[data-action=check]").click();
}

/** The right answer to this student's version of `tower`. */
export async function towerAnswer(page: Page): Promise<number> {
  const discs = (await problem(page, "tower").innerText()).match(/for (\d+) discs/)?.[1];
  return 2 ** Number(discs) - 1;
}

export async function finish(page: Page): Promise<string> {
  await page.locator("[data-action=finish]").click();
  await expect(page.locator("[data-receipt]")).toBeVisible();
  return page.locator("[data-receipt]").inputValue();
}

/** The fields of a receipt, read as docs/homework.md describes them. */
export function fieldsOf(receipt: string): [string, string, string, number, string, unknown[][], ...string[]] {
  return JSON.parse(Buffer.from(receipt.match(/HANOI\d\[(.*)-/)?.[1] ?? "", "base64").toString());
}

/** Each row of the results, as `name: number right`. */
export async function expectRows(page: Page, rows: string[]): Promise<void> {
  const read = () =>
    page
      .locator("[data-results] [data-name]")
      .evaluateAll((all) => all.map(({ dataset }) => `${dataset.name}: ${dataset.right}`));
  await expect.poll(read).toEqual(rows);
}

/** A receipt written from docs/homework.md, with no help from the site's code. */
export function forgeReceipt(fields: unknown): string {
  const body = Buffer.from(JSON.stringify(fields)).toString("base64").replaceAll("=", "");
  let hash = 0x811c9dc5n;
  for (const byte of Buffer.from(body)) hash = ((hash ^ BigInt(byte)) * 0x01000193n) % 2n ** 32n;
  return `HANOI1[${body}-${hash.toString(16).padStart(8, "0")}]`;
}
