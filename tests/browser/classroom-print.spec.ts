// Every sheet is one page on both papers, with nothing else on it, whatever the theme.

import jsQR from "jsqr";
import { expect, expectPosition, LANGUAGES, pagePath, pageUrl, startedBoard } from "./support";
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
              expect(pages[0]?.trim()).toMatch(/^(Torre de Hanói|Tower of Hanoi)( ·| {3})/);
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
        const [student, keys] = [Array(21).fill("student"), Array(key.endsWith("advanced") ? 4 : 3).fill("key")];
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

test("the print button sends both as two jobs, the students' first", async ({ page }) => {
  await page.goto(pageUrl("worksheet", "en", "#copies=3&seed=7B"));
  await dealtPuzzles(page, 3);
  // A headless browser has no print window, so this one notes what is showing and closes.
  const jobs = await page.evaluateHandle(() => {
    const jobs: (string | undefined)[][] = [];
    window.print = () => {
      const sheets = [...document.querySelectorAll<HTMLElement>("[data-sheet]")];
      jobs.push(sheets.filter((sheet) => sheet.checkVisibility()).map((sheet) => sheet.dataset.sheet));
      dispatchEvent(new Event("afterprint"));
    };
    return jobs;
  });
  await choose(page, "both");
  await page.getByRole("button", { name: "Print" }).click();
  await expect.poll(() => jobs.jsonValue()).toEqual([Array(3).fill("student"), Array(2).fill("key")]);
  await expect(page.getByLabel("Both")).toBeChecked();
});

test("the lesson plan prints without the site's menus or the embed form", async ({ page }) => {
  await page.goto(pageUrl("teachers"));
  const text = (await printedPages(page, "A4")).join("");
  expect(text).toContain("Common mistakes");
  expect(text).not.toMatch(/iframe|paste|Português/);
});
