// The builder on paper: the page count that it announces, and nothing cut off.

import { expect, LANGUAGES, pagePath, pageUrl, test } from "./support";
import { MIXED, made, openBuilder, overrun, selection } from "./support/builder";
import { choose, PAPERS, printedPages } from "./support/classroom";

const LONG = encodeURIComponent("Maria Aparecida dos Santos Albuquerque de Oliveira Vasconcelos");
const HEADING = `title=${LONG}&school=${LONG}&teacher=${LONG}`;

for (const layout of ["normal", "half", "large"]) {
  test(`the ${layout} layout prints the pages that it announces, on both papers`, async ({ page }) => {
    const questions = `${selection([...MIXED, "~1"])}&q1=Last+question&lines1=20`;
    await openBuilder(page, `${questions}&copies=3&seed=7B&layout=${layout}&${HEADING}`, "pt");
    await page.locator('[name="names"]').fill(`Ana\n${decodeURIComponent(LONG)}\nRui`);
    const announced = await made(page);
    for (const [choice, ending, times] of [
      ["student", "Last question", 3],
      ["key", "Como corrigir", 1],
    ] as const) {
      await choose(page, choice);
      expect(await overrun(page)).toBe(0);
      for (const paper of PAPERS) {
        const pages = await printedPages(page, paper);
        expect(pages.length, `${choice} on ${paper}`).toBe(announced[choice]);
        expect(pages.join("").split(ending).length - 1).toBe(times);
        expect(pages.join("").includes("Gabarito")).toBe(choice === "key");
      }
    }
  });
}

test("two to a page halves the paper, and one sheet for all fills both halves", async ({ page }) => {
  await openBuilder(page, `${selection(["one-more"])}&copies=5&layout=half`);
  expect((await made(page)).student).toBe(3);
  expect(await printedPages(page, "A4")).toHaveLength(3);
  await page.locator('[name="audience"][value="one"]').check();
  await made(page);
  const pages = await printedPages(page, "Letter");
  expect(pages.map((text) => text.split("Answer:").length - 1)).toEqual([2]);
});

for (const language of LANGUAGES) {
  test(`every problem in ${language} fits whole on its page, in every layout`, async ({ page }) => {
    await page.goto(pageUrl("problems", language));
    const keys = await page.locator("[data-key]").evaluateAll((links) => links.map((link) => link.dataset.key));
    expect(keys.length).toBeGreaterThanOrEqual(40);
    for (const some of [keys.slice(0, 30), keys.slice(30)]) {
      for (const layout of ["normal", "half", "large"]) {
        await page.goto("about:blank");
        await openBuilder(page, `problems=${some}&layout=${layout}`, language);
        await choose(page, "both");
        expect(await overrun(page), layout).toBe(0);
        // Large print keeps its pictures large, so a question with several may go on to the next page.
        const whole = layout === "large" ? "[data-problem]" : ".question";
        await expect(page.locator(`[data-sheet="student"] ${whole}`)).toHaveCount(some.length);
      }
    }
  });
}

test("a question that is taller than the page is cut in two, and the builder says so", async ({ page }) => {
  await openBuilder(page, `${selection(["one-more", "~1"])}&q1=Why&lines1=20&layout=large`);
  await expect(page.locator("[data-part=made]")).toContainText("on a page in this layout: 2");
  await expect(page.locator('.question:not([data-problem^="problems"]) .question-lines span')).toHaveCount(20);
  expect(await overrun(page)).toBe(0);
});

test("Save as PDF names the file, on a ready-made worksheet too", async ({ page }) => {
  await page.addInitScript(() => {
    window.print = () => {
      dispatchEvent(new Event("beforeprint"));
      document.body.dataset.printed = document.title;
    };
  });
  const save = async (name: string | RegExp) => {
    await page.locator("[data-part=save-pdf]").click();
    await expect(page.locator("body")).toHaveAttribute("data-printed", name);
  };
  await openBuilder(page, `${selection(MIXED)}&seed=7B&title=Week+1/2`);
  await save("Week 1 2 7B");
  await choose(page, "key");
  await expect(page).toHaveTitle(/^Build/);
  await save("Week 1 2 7B key");
  await page.goto(pageUrl("worksheet", "en", "#copies=2&seed=8A"));
  await expect(page.locator('[data-sheet="student"]')).toHaveCount(2);
  await save(/ 8A$/);
});

test("how to answer on a screen is not printed", async ({ page }) => {
  const expectOnlyTheTask = async () => {
    const text = (await printedPages(page, "A4")).join("");
    expect(text).toContain("Starting from the first picture");
    expect(text).not.toMatch(/On\s+a\s+screen/);
  };
  await page.goto(pageUrl("problems/draw-next"));
  await expect(page.getByText("On a screen")).toBeVisible();
  await expectOnlyTheTask();
  await openBuilder(page, selection(["draw-next", "legend-years"]));
  await expectOnlyTheTask();
});

for (const language of LANGUAGES) {
  test(`each ready-made selection in ${language} takes one leaf, or one side of it when two to a page`, async ({
    page,
  }) => {
    await openBuilder(page, `${selection(["one-more"])}&copies=12&seed=7B`, language);
    await page.locator("[data-part=ready-made] summary").click();
    for (const [layout, most] of [
      ["normal", 24],
      ["half", 12],
    ] as const) {
      await page.locator(`[name="layout"][value="${layout}"]`).check();
      for (const button of await page.locator("[data-ready-made]").all()) {
        await button.click();
        expect((await made(page)).student, `${layout}: ${await button.innerText()}`).toBeLessThanOrEqual(most);
      }
    }
  });
}

test("no two students share a leaf unless each has exactly half of a page", async ({ page }) => {
  await openBuilder(page, `${selection(MIXED)}&copies=3&layout=half`);
  await expect(page.locator("[data-part=made]")).toContainText("each student gets a page of their own");
  expect((await printedPages(page, "A4")).map((text) => text.match(/Copy \d/g))).toEqual([
    ["Copy 1"],
    ["Copy 2"],
    ["Copy 3"],
  ]);

  await openBuilder(page, `${selection(["~1", "~2", "~3"])}&q1=A&q2=B&q3=C&lines1=20&lines2=20&lines3=20&copies=2`);
  await expect(page.locator(".paper-spare")).toHaveCount(2);
  expect((await printedPages(page, "A4")).map((text) => text.match(/Copy (\d)/)?.[1]).join("")).toBe("11112222");
});

test("in large print, the numbers on the discs are as large as the text", async ({ page }) => {
  await openBuilder(
    page,
    `${selection(["three-phases", "draw-next", "step-aside"])},worksheets/advanced-5&versions=4&layout=large`,
  );
  const points = await page
    .locator('[data-sheet="student"] svg.diagram > text')
    .evaluateAll((all: SVGTextElement[]) =>
      all.map((text) => 0.75 * text.getScreenCTM().a * parseFloat(getComputedStyle(text).fontSize)),
    );
  expect(Math.min(...points)).toBeGreaterThanOrEqual(17);
  expect(await overrun(page)).toBe(0);
});

test("each name keeps its copy when the list changes, and any one copy can be made alone", async ({ page, serve }) => {
  const sheetOf = (name: string) => page.locator(`[data-sheet="student"][data-name="${name}"]`);
  const rowOf = (name: string) => page.locator(".key-table tbody tr", { hasText: name });
  await page.goto(`${(await serve()) + pagePath("builder")}#${selection(["one-more", "last-digit"])}&copies=1&seed=7B`);
  await page.locator('[name="names"]').fill("Bia\nCaio\nDavi");
  await printedPages(page, "A4");
  const [sheet, row] = [await sheetOf("Caio").textContent(), await rowOf("Caio").textContent()];

  await page.locator('[name="names"]').fill("Ana\nBia\nCaio\nDavi");
  await page.reload();
  await expect(sheetOf("Ana")).toContainText("Copy 4");
  expect([await sheetOf("Caio").textContent(), await rowOf("Caio").textContent()]).toEqual([sheet, row]);

  await page.getByLabel("Which copies").selectOption({ label: "Copy 2 Caio" });
  await page.locator('[name="layout"][value="large"]').check();
  await page.reload();
  await expect(page.locator("[data-part=made]")).toContainText("Only this one is made: Copy 2 Caio.");
  await expect(page.locator('[data-sheet="student"]')).toHaveText([sheet]);
  await expect(page.locator('[data-sheet="key"]').first()).toContainText("Copy 2");
});

test("the browser's own Print command prints the reason if there are no sheets", async ({ page }) => {
  await openBuilder(page, `${selection(["one-more"])}&copies=2`);
  await page.locator('[name="copies"]').fill("201");
  expect((await printedPages(page, "A4")).join("").trim()).toMatch(/^The number of copies.*200\.$/);
  await page.locator('[name="use"][value="homework"]').check();
  expect((await printedPages(page, "A4")).join("").trim()).toMatch(/^To print these questions/);
});
