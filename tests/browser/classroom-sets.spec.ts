// Class sets, and whether each key really solves the puzzles drawn on its own sheet.

import type { Locator } from "@playwright/test";
import { expect, fileUrl, gatheringMoves, LANGUAGES, pageUrl, part } from "./support";
import { made } from "./support/builder";
import { choose, dealtPuzzles, PAPERS, printedPages, test, WORKSHEETS } from "./support/classroom";

/** Each sheet's positions as a student sees them: read from where the discs' numbers stand in the pictures. */
function drawnPuzzles(sheets: Locator): Promise<string[][]> {
  return sheets.evaluateAll((all) =>
    all.map((sheet) =>
      [...sheet.querySelectorAll(".question-pair svg.diagram")].map((picture) => {
        const letters = [...picture.querySelectorAll(".letters text")];
        const discs = [...picture.querySelectorAll(":scope > text")];
        discs.sort((one, other) => Number(one.textContent) - Number(other.textContent));
        const under = (disc: Element) => letters.find((peg) => peg.getAttribute("x") === disc.getAttribute("x"));
        return discs.map((disc) => under(disc)?.textContent).join("");
      }),
    ),
  );
}

function keyAnswers(scopes: Locator) {
  return scopes.evaluateAll((all) =>
    all.map((scope) =>
      [...scope.querySelectorAll(".pair-answer")].map((answer) => ({
        minimum: Number(answer.querySelector("[data-part=working]")?.textContent.split(" = ").at(-1)),
        moves: answer.querySelector("[data-moves]")?.textContent.split(", ") ?? [],
      })),
    ),
  );
}

/** Plays moves written as `2 A→C` by the rules, and gives the position that they end in. */
function replay(start: string, moves: string[]): string {
  const pegs = [...start];
  for (const move of moves) {
    const [disc = "", from = "", to = ""] = move.split(/[\s→]/);
    const index = Number(disc) - 1;
    if (pegs.indexOf(from) !== index || pegs.slice(0, index + 1).includes(to)) return `${move} is illegal`;
    pegs[index] = to;
  }
  return pegs.join("");
}

function expectSolved(sheets: string[][], keys: Awaited<ReturnType<typeof keyAnswers>>): void {
  const found = keys.map((answers, copy) =>
    answers.map(({ minimum, moves }, index) => [replay(sheets[copy]?.[index] ?? "", moves), moves.length, minimum]),
  );
  const best = (start: string) => ["C".repeat(start.length), ...Array(2).fill(gatheringMoves(start).length)];
  expect(found).toEqual(sheets.map((starts) => starts.map(best)));
}

for (const language of LANGUAGES) {
  for (const key of WORKSHEETS) {
    test(`${language} ${key}: every key solves its own sheet`, async ({ page }) => {
      const students = page.locator('[data-sheet="student"]');
      await page.goto(pageUrl(key, language));
      const single = await dealtPuzzles(page, 1);
      expect(await drawnPuzzles(students)).toEqual(single);
      expectSolved(single, await keyAnswers(page.locator('[data-sheet="key"]')));

      await page.goto(pageUrl(key, language, "#copies=60&seed=7B"));
      const dealt = await dealtPuzzles(page, 60);
      expect(await drawnPuzzles(students)).toEqual(dealt);
      expectSolved(dealt, await keyAnswers(page.locator('[data-sheet="key"] [data-copy]')));

      const numbers = dealt.map((_, index) => String(index + 1));
      await expect(students.locator('[data-part="label"]')).toHaveText(
        numbers.map((number) => new RegExp(` ${number}$`)),
      );
      await expect(page.locator('[data-sheet="key"] [data-copy] > b')).toHaveText(numbers);
      expect(new Set(dealt.map((pair) => [...pair].sort().join())).size).toBe(60);
      expect(new Set(dealt.map((pair) => pair.flatMap((start) => gatheringMoves(start)).length)).size).toBe(1);
      await expect(students.locator("[data-moves], .pair-answer, td + td:not(:empty)")).toHaveCount(0);
    });
  }
}

test("the form makes a set that the address brings back, however the code is typed", async ({ page }) => {
  await page.goto(pageUrl("worksheet"));
  const single = await dealtPuzzles(page, 1);
  await page.getByLabel("Copies").fill("2");
  await page.getByLabel("Class code").fill(" 7b ");
  await page.getByRole("button", { name: "Make the set" }).click();
  const pinned = [
    ["CCBA", "ACAB"],
    ["ACBA", "CCAA"],
  ];
  expect(await dealtPuzzles(page, 2)).toEqual(pinned);
  await expect(page).toHaveURL(/#copies=2&seed=7B$/);
  await page.reload();
  expect(await dealtPuzzles(page, 2)).toEqual(pinned);

  await page.getByRole("button", { name: "Back to one worksheet" }).click();
  expect(await dealtPuzzles(page, 1)).toEqual(single);
});

test("a wrong order is explained, and a code is only ever text", async ({ page }) => {
  const status = page.locator('hanoi-class-set [role="status"]');
  await page.goto(pageUrl("worksheet", "en", "#copies=2&seed=<i>&"));
  await expect(page.locator('[data-part="stamp"]').first()).toContainText("Code <I> ·");
  for (const copies of ["61", "0", "2.5", "many"]) {
    await page.goto(pageUrl("worksheet", "en", `#copies=${copies}&seed=7B`));
    await expect(status).toContainText("from 1 to 60");
    expect((await printedPages(page, "A4")).map((text) => text.trim())).toEqual([await status.innerText()]);
  }
  await page.goto(pageUrl("worksheet", "en", `#copies=2&seed=${"x".repeat(21)}`));
  await expect(status).toContainText("1 to 20 characters");
});

test("without WebAssembly the single sheet stays, and the page says why", async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, "WebAssembly"));
  await page.goto(pageUrl("worksheet", "en", "#copies=30&seed=7B"));
  await expect(page.locator("hanoi-class-set .widget-notice")).toContainText("WebAssembly");
  await expect(page.locator("[data-print]")).toBeVisible();
  await dealtPuzzles(page, 1);
});

for (const [name, address] of [
  ["the site", () => pageUrl("worksheet", "en", "#copies=3&seed=7B")],
  ["the single file", () => `${fileUrl("offline/tower-of-hanoi.html")}#page=worksheet&copies=3&seed=7B`],
] as const) {
  test(`in ${name}, a set follows the teacher to another level and prints`, async ({ page }) => {
    await page.goto(address());
    await dealtPuzzles(page, 3);
    await page.getByRole("navigation", { name: "Level" }).getByRole("link", { name: "Ages 8–11" }).click();
    await expect(page.locator('[data-sheet="student"]').first()).toHaveAttribute("data-puzzles", "CBA ACAB");
    await choose(page, "both");
    for (const paper of PAPERS) expect(await printedPages(page, paper)).toHaveLength(5);
    await page.goBack();
    await expect(page.locator('[data-sheet="student"]').first()).toHaveAttribute("data-puzzles", "CCBA ACAB");
  });
}

test("a page saved with a set showing starts again from the single sheet", async ({ page, serve }) => {
  const site = await serve();
  await page.goto(`${site}en/worksheet.html#copies=3&seed=7B`);
  await dealtPuzzles(page, 3);
  const body = await page.content();
  await page.route(`${site}en/saved.html`, (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(`${site}en/saved.html`);
  expect(await dealtPuzzles(page, 1)).toEqual([["ACBA", "BBCB"]]);
  await page.getByRole("button", { name: "Make the set" }).click();
  await dealtPuzzles(page, 30);
});

test("a set fits a 320 px screen", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  for (const key of WORKSHEETS) {
    await page.goto(pageUrl(key, "pt", "#copies=2&seed=7B"));
    await dealtPuzzles(page, 2);
    await choose(page, "both");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  }
});

test("Print prints what the form shows, and nothing while the form is wrong", async ({ page }) => {
  await page.goto(pageUrl("worksheet", "en", "#copies=2&seed=6A"));
  await dealtPuzzles(page, 2);
  // A headless browser has no print window, so this one notes the class code of each student's sheet.
  const jobs = await page.evaluateHandle(() => {
    const jobs: string[][] = [];
    const codes = () => [...document.querySelectorAll("[data-sheet=student] [data-part=stamp]")];
    window.print = () => void jobs.push(codes().map((code) => code.textContent.split(" ")[1]));
    return jobs;
  });
  await page.getByLabel("Copies").fill("99");
  await page.locator("[data-print]").click();
  await expect(page.locator('hanoi-class-set [role="status"]').first()).toContainText("from 1 to 60");
  await expect(page.locator('[data-sheet="student"]')).toBeHidden();

  await page.getByLabel("Copies").fill("35");
  await page.getByLabel("Class code").fill("7B");
  await page.locator("[data-print]").click();
  await expect.poll(() => jobs.jsonValue()).toEqual([Array(35).fill("7B")]);
});

test("the browser's own Print command follows the form too", async ({ page }) => {
  await page.goto(pageUrl("worksheet"));
  await expect(page.locator("[data-make-set]")).toBeVisible();
  await page.getByLabel("Copies").fill("2");
  expect(await printedPages(page, "A4")).toHaveLength(2);
  await page.getByLabel("Class code").fill("8C");
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  expect(await page.title()).toMatch(/ 8C$/);
});

test("a key shows each start, and a code with a sign in it gets a warning", async ({ page }) => {
  const starts = page.locator('[data-sheet="key"] [data-part="stacks"]');
  await page.goto(pageUrl("worksheet", "en", "#copies=1&seed=7B"));
  await expect(page.locator('[data-sheet="student"]')).toHaveAttribute("data-puzzles", "CCBA ACAB");
  await expect(starts).toHaveText(["4 | 3 | 21", "31 | 4 | 2"]);
  await expect(page.getByText("Spaces and symbols are part of the code")).toBeHidden();
  await page.getByLabel("Class code").fill("7ºB");
  await expect(page.getByText("Spaces and symbols are part of the code")).toBeVisible();
});

test("in a frame that forbids printing, Print says so", async ({ page, serve, allowedErrors }) => {
  allowedErrors.push(/Ignored call to 'print\(\)'/);
  const site = await serve();
  const body = '<link rel="icon" href="data:,"><iframe sandbox="allow-scripts" src="en/worksheet.html" height="600">';
  await page.route(`${site}course`, (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(`${site}course`);
  const frame = page.frameLocator("iframe");
  await expect(frame.locator("[data-make-set]")).toBeEnabled();
  await frame.locator("[data-print]").press("Enter");
  await expect(frame.getByRole("alert")).toContainText("may not be able to print");
});

test("Change this worksheet opens the builder on the same class set, whatever signs its code has", async ({ page }) => {
  await page.goto(pageUrl("worksheet-advanced", "pt", "#copies=3&seed=7ºB"));
  const dealt = await dealtPuzzles(page, 3);
  const texts = await page.locator("[data-sheet] .question, [data-part=stamp]").allTextContents();
  await part(page, "to-builder").click();
  await made(page);
  expect(await dealtPuzzles(page, 3)).toEqual(dealt);
  expect(await page.locator("[data-sheet] .question, [data-part=stamp]").allTextContents()).toEqual(texts);
  await page.locator('[name="copies"]').fill("200");
  expect(new Set((await dealtPuzzles(page, 200)).map(String)).size).toBe(200);
});

test("a script draws a question exactly as the build does", async ({ page }) => {
  // Only the pair of puzzles differs from copy to copy.
  const shapes = () =>
    page
      .locator("[data-sheet] .question:not([data-kind=pair])")
      .evaluateAll((all) =>
        all.map((one) =>
          [...one.querySelectorAll(":not(svg *, .on-screen)")].map((part) => part.localName + part.className).join(),
        ),
      );
  for (const key of WORKSHEETS) {
    await page.goto(pageUrl(key));
    const built = await shapes();
    await page.goto(pageUrl(key, "en", "#copies=1&seed=7B"));
    await expect(page.locator("[data-part=label]").first()).toHaveText("Copy 1");
    expect(await shapes()).toEqual(built);
  }
});

test("inside an app, where printing and downloads do nothing, the page says to open a browser", async ({ browser }) => {
  const page = await browser.newPage({ hasTouch: true, isMobile: true });
  await page.addInitScript(() => {
    window.print = () => {};
  });
  await page.goto(pageUrl("worksheet"));
  await page.locator("[data-print]").click();
  await expect(page.getByRole("alert")).toContainText(/Chrome or Safari.*worksheet.html/);
  await page.locator('[data-action="word"]').click();
  await expect(page.locator(".save-advice")).toContainText("Chrome or Safari");
  await page.locator(".save-advice").tap();
  expect(await page.locator(".save-advice").count()).toBe(0);
  await page.close();
});

test("a single sheet reaches the builder as it is, until a class code is typed", async ({ page }) => {
  const sheet = page.locator('[data-sheet="student"]');
  const identity = async () => [
    await sheet.getAttribute("data-puzzles"),
    await part(page, "stamp").first().textContent(),
  ];
  for (const key of WORKSHEETS) {
    await page.goto(pageUrl(key));
    const built = await identity();
    await part(page, "to-builder").click();
    await page.locator("[name=layout][value=large]").check();
    await expect(sheet.locator("[data-layout=large]").first()).toBeVisible();
    expect(await identity()).toEqual(built);
    await page.locator("[name=seed]").fill("7B");
    await expect(sheet).not.toHaveAttribute("data-puzzles", built[0]);
  }
});
