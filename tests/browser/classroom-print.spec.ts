// Every sheet is one page on both papers, with nothing else on it, whatever the theme.

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import jsQR from "jsqr";
import { expect, expectPosition, HANOI, LANGUAGES, pagePath, pageUrl, startedBoard } from "./support";
import {
  BASE_URL,
  choose,
  dealtPuzzles,
  overflow,
  PAPERS,
  printedPages,
  printPdf,
  rasterise,
  smallestPoints,
  test,
  WORKSHEETS,
} from "./support/classroom";

const WORDS = { pt: { name: "Nome", key: "Gabarito" }, en: { name: "Name", key: "Answer key" } };

test.use({ colorScheme: "dark" });

for (const language of LANGUAGES) {
  const words = WORDS[language];
  const kind = (text: string) => (text.includes(words.key) ? "key" : text.includes(words.name) ? "student" : text);

  for (const key of WORKSHEETS) {
    test.describe(`${language} ${key}`, () => {
      test.describe("with no script", () => {
        test.use({ javaScriptEnabled: false });

        test("prints the student's page, the key or both", async ({ page }) => {
          await page.goto(pageUrl(key, language));
          const expectPages = async (kinds: string[]) => {
            for (const paper of PAPERS) {
              const pages = await printedPages(page, paper);
              expect(pages.map(kind), paper).toEqual(kinds);
              expect(pages[0]?.trim()).toMatch(/^(Gabarito: |Answer key: )?(Torre de Hanói|Tower of Hanoi) ·/);
            }
          };
          await expect(page.getByText("Ctrl+P")).toBeVisible();
          await expect(page.locator("[data-print]")).toBeHidden();
          await expectPages(["student"]);
          await choose(page, "key");
          await expectPages(["key"]);
          await choose(page, "both");
          await expectPages(["student", "key"]);
        });
      });

      test("a class set with QR codes prints a page for each sheet", async ({ page, published }) => {
        await page.goto(published + pagePath(key, language));
        await choose(page, "both");
        expect(await overflow(page)).toBe(0);

        await page.goto(`${published}${pagePath(key, language)}#copies=21&seed=${"W".repeat(20)}`);
        await dealtPuzzles(page, 21);
        expect(await smallestPoints(page.locator("[data-sheet]"))).toBeGreaterThanOrEqual(9);
        expect(await overflow(page)).toBe(0);
        const [student, keys] = [
          Array(21).fill("student"),
          Array(await page.locator('[data-sheet="key"]').count()).fill("key"),
        ];
        expect(keys.length).toBeLessThanOrEqual(4);
        const choices = { student, key: keys, both: [...student, ...keys] };
        for (const choice of ["student", "key", "both"] as const) {
          await choose(page, choice);
          for (const paper of PAPERS) expect((await printedPages(page, paper)).map(kind)).toEqual(choices[choice]);
        }
      });
    });
  }

  test(`${language}: the paper tower is one page`, async ({ page }) => {
    await page.goto(pageUrl("paper-tower", language));
    expect(await overflow(page)).toBe(0);
    for (const paper of PAPERS) expect(await printedPages(page, paper)).toHaveLength(1);
  });

  test(`${language}: a printed QR code opens that copy's puzzle with no help`, async ({ page, published }) => {
    await page.goto(`${published}${pagePath("worksheet", language)}#copies=2&seed=7B`);
    const [positions = []] = await dealtPuzzles(page, 2);
    const { width, height, pixels } = rasterise(await printPdf(page, "A4"), 200);
    for (const [index, position] of positions.entries()) {
      // The reader finds one code at a time, so the other half of the page is blanked.
      const rgba = new Uint8ClampedArray(width * height * 4).fill(255);
      pixels.forEach((grey, at) => {
        if (Math.floor(((at % width) * 2) / width) === index) rgba.fill(grey, at * 4, at * 4 + 3);
      });
      const address = jsQR(rgba, width, height)?.data ?? "";
      expect(address.startsWith(BASE_URL + (language === "en" ? "en/" : "")), address).toBe(true);
      expect(new URL(address).hash).toBe(`#from=${position}&help=off`);

      await page.goto(address.replace(BASE_URL, published));
      const board = await startedBoard(page);
      await expectPosition(board, position);
      await expect(board.locator('[data-action="hint"]')).toBeHidden();
    }
  });
}

test("the dark theme prints the same black on white as the light one", async ({ page }) => {
  for (const key of ["worksheet-primary", "paper-tower"]) {
    await page.goto(pageUrl(key));
    const print = async (colorScheme: "light" | "dark") => {
      await page.emulateMedia({ colorScheme });
      return rasterise(await printPdf(page, "A4"), 100).pixels;
    };
    const [light, dark] = [await print("light"), await print("dark")];
    expect(dark.equals(light)).toBe(true);
    expect(dark.filter((grey) => grey === 255).length / dark.length).toBeGreaterThan(0.85);
    expect(dark.includes(0)).toBe(true);
  }
});

/** A headless browser has no print window. This one sends its events at once, as a phone does, and draws on request. */
async function mockPrinter(page: Page) {
  const jobs = await page.evaluateHandle(() => {
    const jobs = { count: 0 };
    window.print = () => {
      jobs.count += 1;
      for (const type of ["beforeprint", "afterprint", "afterprint"]) dispatchEvent(new Event(type));
    };
    return jobs;
  });
  return async (count: number, kind: string) => {
    await expect.poll(() => jobs.jsonValue()).toEqual({ count });
    // Timers and frames run while the print window is open, and the page loses and regains the focus.
    await page.evaluate(async () => {
      for (const type of ["blur", "focus", "afterprint"]) dispatchEvent(new Event(type));
      await new Promise((done) => setTimeout(done, 300));
    });
    const drawn = page.locator("[data-sheet]:visible");
    expect(new Set(await drawn.evaluateAll((all) => all.map(({ dataset }) => dataset.sheet)))).toEqual(new Set([kind]));
    expect(await jobs.jsonValue()).toEqual({ count });
  };
}

for (const [key, fragment] of [
  ["worksheet", "#copies=3&seed=7B"],
  ["builder", "#problems=problems/one-more&copies=3"],
]) {
  test(`${key}: with both chosen, one press prints the students' sheets and another the key`, async ({ page }) => {
    await page.goto(pageUrl(key, "en", fragment));
    await expect(page.locator('[data-sheet="student"]')).toHaveCount(3);
    const expectJob = await mockPrinter(page);
    await choose(page, "both");
    await page.locator("[data-print]").click();
    await expectJob(1, "student");
    await page.getByRole("button", { name: "Now print the answer key" }).click();
    await expectJob(2, "key");
    await expect(page.locator("[data-part=print-key]")).toBeHidden();
  });
}

test("on a page with several sheets, no button prints a key with a student's sheet", async ({ page }, info) => {
  const sheet = "```sheet\npages: [problems/one-more]\n```\n";
  mkdirSync(info.outputPath("content/en"), { recursive: true });
  writeFileSync(info.outputPath("content/site.yaml"), "inherit: true\nlanguages: [en]\nsingle_file: false");
  writeFileSync(info.outputPath("content/en/two.md"), `# Two\n${sheet}${sheet}\`\`\`print\n\`\`\`\n`);
  execFileSync(HANOI, ["build", "--root", info.outputPath()]);
  await page.goto(pathToFileURL(info.outputPath("dist/two.html")).href);
  const expectJob = await mockPrinter(page);
  await page.locator('[value="key"]').last().check();
  await page.locator("[data-print]").first().click();
  await expectJob(1, "student");
  await page.locator('[value="both"]').last().check();
  await page.locator("hanoi-print button").click();
  await expectJob(2, "student");
});
