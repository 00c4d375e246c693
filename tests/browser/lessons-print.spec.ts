// A lesson on paper stands alone: its answers are at the end, and nothing speaks of the screen.

import { expect, LANGUAGES, pagePath, pageUrl, test } from "./support";
import { printedPages } from "./support/classroom";

const WORDS = {
  en: { answers: "Answers", mark: /\(no\. (\d+) under/g, screen: /\b(tap|click|drag|button|slider)\b/i },
  pt: { answers: "Respostas", mark: /\(nº (\d+) em/g, screen: /\b(toque|clique|arraste|botão|botões)\b/i },
};

for (const language of LANGUAGES) {
  const { answers, mark, screen } = WORDS[language];

  for (const javaScriptEnabled of [true, false]) {
    test(`${language} lessons ${javaScriptEnabled ? "with" : "without"} scripts`, async ({ browser }) => {
      const page = await browser.newPage({ javaScriptEnabled });
      for (const [key, fewest] of Object.entries({ strategies: 3, discover: 15, "solution-5": 0, booklet: 4 })) {
        await page.goto(pageUrl(key, language));
        const pages = await printedPages(page, "A4");
        const [lesson, ending = ""] = pages.join("").split(new RegExp(`^\\s*${answers}$`, "m"));
        const numbers = [...lesson.matchAll(mark)].map(([, number]) => Number(number));
        expect(numbers.length, key).toBeGreaterThanOrEqual(fewest);
        expect(numbers, key).toEqual(numbers.map((_, index) => index + 1));
        for (const number of numbers) expect(ending, key).toMatch(new RegExp(`^\\s*${number}\\.`, "m"));
        expect(lesson + ending, key).not.toMatch(screen);
        expect((lesson + ending).split(pagePath(key, language)), key).toHaveLength(2);
        expect(pages.at(-1), `${key} ends on a page with only its number`).toMatch(/\p{L}/u);
      }
      await page.close();
    });
  }
}

test("a served page prints its own address, and a screen shows nothing that is for paper", async ({ page, serve }) => {
  const address = (await serve()) + pagePath("strategies");
  await page.goto(`${address}#drill`);
  await expect(page.locator(".on-paper:visible")).toHaveCount(0);
  expect((await printedPages(page, "A4"))[0]).toContain(`${address}\n`);
});

test("the booklet has a cover, contents and numbered pages", async ({ page }) => {
  await page.goto(pageUrl("booklet"));
  const [cover, ...pages] = (await printedPages(page, "A4")).map((text) => text.trim());
  expect(cover).toMatch(/booklet.*Name\s+Class$/s);
  expect(pages[0]).toMatch(/^Contents\s+1\. How to play.*2\. History.*3\. How to solve.*4\. Minimum/s);
  expect(pages.map((text) => Number(text.match(/\d+$/)))).toEqual(pages.map((_, index) => index + 2));
  expect(pages.at(-1)).toMatch(/^Answers/);
});

test("a lesson plan prints alone, by its button or by its address, and the whole page by its own button", async ({
  page,
}) => {
  const printed = async () => (await printedPages(page, "A4")).map((text) => text.replace(/\s+/g, " "));
  await page.goto(pageUrl("teachers", "en", "#advanced"));
  await page.evaluate(() => {
    window.print = () => void dispatchEvent(new Event("beforeprint"));
  });
  expect(await printed()).toEqual([expect.stringMatching(/classroom Ages 15 and up Use the advanced/)]);

  await page.locator("#primary + hanoi-print button").click();
  const [plan, ...more] = await printed();
  expect([plan, more]).toEqual([expect.stringMatching(/classroom Ages 8–11 .*Second lesson: the pattern/), []]);
  expect(plan).not.toMatch(/Common mistakes|recurrence/);

  await page.locator("#steps + hanoi-print button").click();
  const withItsParts = (await printed()).join("");
  expect(withItsParts).toMatch(/Ages 11–15 .*An easier version.*Questions to ask.*Common mistakes.*Support and ext/);
  expect(withItsParts).not.toMatch(/Ages 8–11|Standards/);

  await page.locator("hanoi-print:not([data-section]) button").click();
  const whole = (await printed()).join("");
  expect(whole).toMatch(/Common mistakes.*First year of university/);
  expect(whole).not.toMatch(/iframe|paste|Português|Paper tower/);
});
