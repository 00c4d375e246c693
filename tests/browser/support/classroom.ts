// What the classroom specs share: printing to PDF, reading sheets, and a site that knows its own address.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, type Locator, type Page } from "@playwright/test";
import { test as base } from "./fixture";
import { HANOI } from "./programs";

export const WORKSHEETS = ["worksheet-primary", "worksheet", "worksheet-advanced"];
export const PAPERS = ["A4", "Letter"];
/** Only ever written into pages. Nothing is requested from it. */
export const BASE_URL = "https://school.example/maths/hanoi/";

/** `published` is the file:// address of the top folder of a site built for BASE_URL. */
export const test = base.extend<object, { published: string }>({
  published: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern.
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), "hanoi-published-"));
      const build = ["build", "--base-url", BASE_URL, "--out", folder];
      execFileSync(HANOI, build, { stdio: "pipe" });
      await use(`${pathToFileURL(folder).href}/`);
      rmSync(folder, { recursive: true });
    },
    { scope: "worker", timeout: 600_000 },
  ],
});

export function printPdf(page: Page, format: string): Promise<Buffer> {
  return page.pdf({ format, printBackground: false });
}

/** The text of each printed page. */
export async function printedPages(page: Page, format: string): Promise<string[]> {
  const text = execFileSync("pdftotext", ["-layout", "-", "-"], { input: await printPdf(page, format) });
  return text.toString().split("\f").slice(0, -1);
}

export interface Greys {
  width: number;
  height: number;
  /** Row by row, from 0 for black to 255 for white. */
  pixels: Buffer;
}

/** The first page of a PDF as a black-and-white printer sees it. */
export function rasterise(pdf: Buffer, dotsPerInch: number): Greys {
  const options = { input: pdf, maxBuffer: 2 ** 26 };
  const image = execFileSync("pdftoppm", ["-gray", "-l", "1", "-r", String(dotsPerInch), "-"], options);
  const [width = 0, height = 0] = image.toString("latin1", 0, 20).split(/\s/).slice(1).map(Number);
  return { width, height, pixels: image.subarray(-width * height) };
}

export async function choose(page: Page, choice: "student" | "key" | "both"): Promise<void> {
  await page.locator(`input[type="radio"][value="${choice}"]`).check();
}

/** Each student sheet's starting positions, once there are `count` sheets. */
export async function dealtPuzzles(page: Page, count: number): Promise<string[][]> {
  const sheets = page.locator('[data-sheet="student"]');
  await expect(sheets).toHaveCount(count);
  await expect(page.locator("[data-stale]")).toHaveCount(0);
  return sheets.evaluateAll((all) => all.map((sheet) => sheet.dataset.puzzles?.split(" ") ?? []));
}

/** The millimetres by which the fullest sheet's content passes its edge. */
export function overflow(page: Page): Promise<number> {
  return page.locator(".sheets .paper").evaluateAll((sheets) => {
    const excess = (sheet: Element) => {
      const { right, bottom } = sheet.getBoundingClientRect();
      const style = getComputedStyle(sheet);
      const [edge, foot] = [right - parseFloat(style.paddingRight), bottom - parseFloat(style.paddingBottom)];
      const boxes = [...sheet.querySelectorAll(":not(svg *)")].map((part) => part.getBoundingClientRect());
      return Math.max(
        0,
        ...boxes.filter((box) => box.width > 0).flatMap((box) => [box.right - edge, box.bottom - foot]),
      );
    };
    return Math.round((Math.max(...sheets.map(excess)) * 25.4) / 96);
  });
}

/** The size of the smallest text in `scope`, apart from pictures and exponents. */
export function smallestPoints(scope: Locator): Promise<number> {
  return scope.locator(":not(svg, svg *, sup, sup *, sub, math *)").evaluateAll((all) => {
    const pixels = all.map((element) => parseFloat(getComputedStyle(element).fontSize));
    return Math.round((Math.min(...pixels) * 720) / 96) / 10;
  });
}
