// A teacher's own questions and the worksheets' pair of puzzles: from the builder to the key, homework and its marks.

import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { expect, gatheringMoves, pagePath, pageUrl, part, test } from "./support";
import { made, openBuilder } from "./support/builder";
import { answer, begin, expectRows, finish } from "./support/homework";

async function addQuestion(page: Page, text: string, kind: string) {
  await part(page, "own").click();
  const editor = page.locator(".builder-own").last();
  await editor.locator("[data-part=text]").fill(text);
  await editor.locator("[data-part=kind]").selectOption(kind);
  return editor;
}

async function handIn(page: Page, top: string, receipts: string[], rows: string[]): Promise<void> {
  await page.goto(top + pagePath("results", "pt"));
  await page.locator("[data-receipts]").fill(receipts.join("\n"));
  await expectRows(page, rows);
}

test("a number, choices, a picture and an exponent reach the key, and are marked in homework", async ({
  page,
  serve,
}) => {
  const top = await serve();
  await page.goto(top + pagePath("builder"));
  const number = await addQuestion(page, "What is <b>2^(n-1)</b> + 5 for n = 5?", "number");
  await number.getByLabel("The right answer").fill("twenty-one");
  await expect(part(page, "made")).toContainText("Question 1: Type the answer in digits");
  await number.getByLabel("The right answer").fill("2^4 + 5");

  const choice = await addQuestion(page, "Where is disc 2?", "choice");
  await choice.getByLabel("The choices").fill("a) On B\nb) On C");
  await expect(part(page, "made")).toContainText("Question 2: Say which choice is right");
  await choice.getByLabel("The right choice").selectOption("2");
  await choice.getByLabel("The choices").fill("a) On A\nb) On B\nc) On C");
  await choice.getByLabel("Picture of a position").selectOption("3");
  await choice.getByLabel("Disc 2 is on").selectOption("C");
  await addQuestion(page, "Why?", "written");
  await page.reload();
  await made(page);
  expect((await new AxeBuilder({ page }).options({ preload: false }).analyze()).violations).toEqual([]);

  const sheet = page.locator('[data-sheet="student"]');
  await expect(sheet.locator(".question").first()).toContainText("What is <b>2");
  await expect(sheet.locator("sup")).toContainText("n−1");
  await expect(sheet.getByRole("img")).toHaveAccessibleName("A: 3, 1; B: –; C: 2");
  await expect(sheet).not.toContainText("21");
  await expect(page.locator('[data-sheet="key"] [data-part="answer"]')).toHaveText([/= 21$/, "(c)"]);
  await expect(page.locator('[data-sheet="key"]')).toContainText("Why?");

  await page.getByRole("radio", { name: "Homework" }).check();
  const link = await part(page, "link").inputValue();
  expect([...new URLSearchParams(link.split("#")[1]).values()]).not.toContain("21");
  const receipts = [];
  for (const [name, typed, chosen, state] of [
    ["Ana", "21", "On C", "right"],
    ["Rui", "20", "On A", "wrong"],
  ]) {
    await page.goto(link);
    await begin(page, name);
    const questions = page.locator("[data-problem]");
    await answer(questions.first(), typed);
    await questions.last().getByLabel(chosen).check();
    await questions.last().locator("[data-action=check]").click();
    await page.locator(".own-question textarea").fill("It doubles.");
    await page.reload();
    await expect(page.locator(`[data-problem][data-state=${state}]`)).toHaveCount(2);
    receipts.push(await finish(page));
  }
  await handIn(page, top, receipts, ["Ana: 2", "Rui: 0"]);
  await page.getByRole("button", { name: "Rui" }).click();
  await expect(page.locator(".review > li")).toHaveText([/20.*= 21/s, /\(a\).*\(c\)/s, /Why\?.*It doubles/s]);
});

test("the documented link sets an answer and a picture, and a bad one is explained", async ({ page }) => {
  await openBuilder(page, "problems=~1&q1=How+far?&a1=21&position1=BACA");
  await expect(page.locator('[data-sheet="key"] [data-part="answer"]')).toHaveText("21");
  await expect(page.locator('[data-sheet="student"] svg')).toHaveAccessibleName("A: 4, 2; B: 1; C: 3");
  await page.goto(pageUrl("builder", "en", "#problems=~1&q1=How+far?&position1=<b>"));
  await expect(part(page, "made")).toContainText("Question 1: Its picture is not a position");
});

test("another answer or picture changes the fingerprint, and other words do not", async ({ page }) => {
  const stamps = [];
  for (const question of ["q1=Five?&a1=31", "q1=Five+discs?&a1=31", "q1=Six?&a1=63", "q1=Six?&a1=63&position1=AB"]) {
    await page.goto("about:blank");
    await openBuilder(page, `problems=~1&seed=7B&${question}`);
    stamps.push(await page.locator('[data-sheet="student"] [data-part="stamp"]').textContent());
  }
  expect(stamps.map((stamp) => stamps.indexOf(stamp))).toEqual([0, 0, 2, 3]);
});

test("a worksheet's pair of puzzles is homework too, played or worked out", async ({ page, serve }) => {
  const top = await serve();
  await page.goto(`${top + pagePath("homework")}#problems=worksheets/primary-5,worksheets/advanced-5&seed=7B`);
  await begin(page, "Ana");
  const [played, reasoned] = await page.locator("[data-problem]").all();
  await expect(played.locator("[data-board][data-position]")).toHaveCount(2);
  const starts = await played.locator("[data-board]").evaluateAll((all) => all.map(({ dataset }) => dataset.position));
  expect(starts.flatMap((start) => gatheringMoves(start))).toHaveLength(16);
  const typed = starts.map((start) => gatheringMoves(start).join(" "));
  await played.locator("[data-answer]").first().fill(typed[0]);
  await played.locator("[data-action=check]").click();
  await expect(played.locator(".problem-verdict")).toHaveText("b) Give an answer first.");
  await played.locator("[data-answer]").last().fill(typed[1]);
  await played.locator("[data-action=check]").click();
  await expect(played).toHaveAttribute("data-state", "right");

  for (const half of await reasoned.locator(".problem-pair > fieldset").all()) {
    const stacks = (await half.getByRole("img").getAttribute("aria-label")).split("; ");
    const start = [1, 2, 3, 4, 5].map((disc) => stacks.find((stack) => stack.includes(String(disc)))[0]).join("");
    await half.locator("[data-answer]").fill(String(gatheringMoves(start).length));
  }
  expect((await new AxeBuilder({ page }).options({ preload: false }).analyze()).violations).toEqual([]);
  await page.reload();
  await expect(played.locator("[data-board][data-distance='0']")).toHaveCount(2);
  await handIn(page, top, [await finish(page)], ["Ana: 2"]);
});

test("an answer keeps its value in the other language, and its unit goes beside the student's field", async ({
  page,
}) => {
  await page.goto(pageUrl("builder", "pt", "#use=homework"));
  const question = await addQuestion(page, "Quantas?", "number");
  await question.locator("[data-part=number]").fill("1.023 jogadas");
  await page.locator("a[hreflang]").click();
  await part(page, "try").click();
  await begin(page, "Ana");
  await expect(page.locator("[data-answer]")).toHaveAccessibleDescription("jogadas");
  await answer(page.locator("[data-problem]"), "1023 jogadas");
  await expect(page.locator("[data-problem]")).toHaveAttribute("data-state", "right");
});
