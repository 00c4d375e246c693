// What holds for every lesson: without script or WebAssembly, on a small phone, and when its page is put back.

import { AxeBuilder } from "@axe-core/playwright";
import type { Locator } from "@playwright/test";
import { expect, fileUrl, LANGUAGES, pageUrl, test } from "./support";
import { LESSON_PAGES, type LessonName, openLesson, words } from "./support/lessons";

/** Something that each lesson's still version shows, and something to press in its live one. */
const LESSONS: Record<LessonName, { still: string; control: string }> = {
  practice: { still: "Solution", control: '[data-peg="A"]' },
  drill: { still: "Answer", control: '[data-part="choices"] button' },
  induction: { still: "7 + 1 + 7 = 15", control: '[data-part="A"]' },
  recursion: { still: "hanoi(2, B, C, A)", control: '[data-part="forward"]' },
  counter: { still: "disc 4: A → C", control: '[data-part="forward"]' },
};

async function expectStill(lesson: Locator, text: string): Promise<void> {
  await expect(lesson.locator(".still").getByText(text).filter({ visible: true }).first()).toBeVisible();
  await expect(lesson.getByRole("combobox")).toBeHidden();
}

async function expectResponse(lesson: Locator, control: string): Promise<void> {
  await expect(lesson).toHaveAttribute("data-widget", "ready");
  const before = await words(lesson).textContent();
  await lesson.locator(control).first().click();
  await expect(words(lesson)).not.toHaveText(before ?? "");
  await expect(words(lesson)).not.toContainText("lessons.");
}

for (const name of Object.keys(LESSONS) as LessonName[]) {
  const { still, control } = LESSONS[name];
  const address = () => pageUrl(LESSON_PAGES[name]);

  test.describe(name, () => {
    test.describe("with no script", () => {
      test.use({ javaScriptEnabled: false });
      test("has a still version", async ({ page }) => {
        await page.goto(address());
        await expectStill(page.locator(`hanoi-${name}`).first(), still);
      });
    });

    test("says why it is still when WebAssembly is missing", async ({ page }) => {
      await page.addInitScript(() => Reflect.deleteProperty(globalThis, "WebAssembly"));
      await page.goto(address());
      const lesson = page.locator(`hanoi-${name}`).first();
      await expect(lesson.getByText("you can read this example but not play it")).toBeVisible();
      await expectStill(lesson, still);
    });

    test("prints its still version", async ({ page }) => {
      const lesson = await openLesson(page, name);
      await page.emulateMedia({ media: "print" });
      await expectStill(lesson, still);
    });

    test("starts again from markup saved while in use", async ({ page }) => {
      const lesson = await openLesson(page, name);
      await lesson.locator(control).first().press("Enter");
      await lesson.evaluate((element) => {
        // A saved page has an address of its own, with no step in it.
        history.replaceState(null, "", location.pathname);
        element.replaceWith(element.cloneNode(true));
      });
      await expectResponse(lesson, control);
    });

    test("takes the same room before its script starts as after", async ({ page }) => {
      await page.setViewportSize({ width: 320, height: 640 });
      const started = await (await openLesson(page, name, "pt")).boundingBox();
      await page.addInitScript(() => {
        customElements.define = () => {};
      });
      await page.reload();
      const waiting = await page.locator(`hanoi-${name}`).first().boundingBox();
      expect(waiting?.height).toBeCloseTo(started?.height ?? 0, 0);
    });

    for (const language of LANGUAGES) {
      test(`is accessible in use, at its largest on a 320 px phone, in ${language}`, async ({ page }) => {
        await page.setViewportSize({ width: 320, height: 640 });
        await page.emulateMedia({ colorScheme: language === "pt" ? "light" : "dark", reducedMotion: "reduce" });
        const lesson = await openLesson(page, name, language);
        await lesson.getByRole("combobox").press("End");
        await lesson.locator(control).first().click();
        await expect(lesson).not.toContainText(/[{}]|lessons\./);
        expect(await lesson.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);
        // Preloading fetches the stylesheets, which a page opened from disk may not do.
        const axe = new AxeBuilder({ page }).options({ preload: false }).include(`hanoi-${name}`);
        expect((await axe.analyze()).violations).toEqual([]);
      });
    }
  });
}

test("every lesson works in the single-file edition", async ({ page }) => {
  for (const [name, key] of Object.entries(LESSON_PAGES) as [LessonName, string][]) {
    await page.goto(`${fileUrl("offline/tower-of-hanoi.html")}#page=${key}`);
    await expectResponse(page.locator(`hanoi-${name}`).first(), LESSONS[name].control);
  }
});

// A control that shifts between two presses is missed by the second.
test("the controls keep their place as the narration changes on a 320 px phone", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  const taps = (pegs: string, attribute: string) => [...pegs].map((peg) => `[${attribute}="${peg}"]`);
  const visits: [LessonName, string[]][] = [
    ["recursion", Array(58).fill(LESSONS.recursion.control)],
    ["counter", Array(15).fill(LESSONS.counter.control)],
    ["practice", taps("ABAABCABCBACBABCAC", "data-peg")],
    ["induction", taps("ACACCBACBC", "data-part")],
  ];
  for (const language of LANGUAGES) {
    for (const [name, controls] of visits) {
      const lesson = await openLesson(page, name, language);
      const heights = await lesson.evaluate((element, selectors) => {
        const press = (selector: string) => {
          element.querySelector<HTMLElement>(selector)?.click();
          return element.clientHeight;
        };
        return [...new Set([element.clientHeight, ...selectors.map(press)])];
      }, controls);
      expect.soft(heights, `${name} in ${language}`).toHaveLength(1);
    }
  }
});
