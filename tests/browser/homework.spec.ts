// The student's page: from a link to a receipt.

import { readFileSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import { answerQuestion, expect, fileUrl, pageUrl, part } from "./support";
import { ALL_KINDS, answer, begin, expectRows, fieldsOf, finish, problem, test, towerAnswer } from "./support/homework";

const PRACTICE = `en/homework.html#problems=${ALL_KINDS},~1&seed=7B&title=Doubling&q1=What+was+%3Cb%3Ehard%3F`;
const QUIZ = "en/homework.html#problems=problems/tower,problems/formula&seed=7B&mode=quiz";

test("a receipt brings the teacher each answer, attempt and hint, and the game to replay", async ({ page, site }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(site.url(PRACTICE));
  await begin(page, "João Lima");
  const right = await towerAnswer(page);
  await answer(problem(page, "tower"), "1");
  await expect(problem(page, "tower")).toHaveAttribute("data-state", "wrong");
  await problem(page, "tower").getByRole("button", { name: /Hint/ }).click();
  await answer(problem(page, "tower"), `${right}`);
  await problem(page, "choice").getByLabel("The largest").check();
  // Typed and never checked, which Finish counts as an attempt.
  await problem(page, "formula").locator("[data-answer]").fill("2·2^(n-1)-1");
  await answer(problem(page, "game"), "AB AC BC");
  await expect(page.locator(".own-question")).toContainText("What was <b>hard?");
  await page.locator(".own-question textarea").fill("<i>Nothing</i>");
  const receipt = await finish(page);
  expect(receipt).toContain("João Lima · Class 7B · Doubling");
  expect((await new AxeBuilder({ page }).options({ preload: false }).analyze()).violations).toEqual([]);

  await page.goto(site.url("en/results.html"));
  await page.locator("[data-receipts]").fill(receipt);
  await expectRows(page, ["João Lima: 3"]);
  const cells = page.locator("[data-name] [data-outcome]");
  const labels = await cells.evaluateAll((all) => all.map((cell) => cell.getAttribute("aria-label")));
  expect(labels).toEqual(["Right, 2 tries, 1 hint", "Wrong", "Right", "Right", "No answer", "For the teacher to mark"]);

  await page.getByRole("button", { name: "João Lima" }).click();
  const answers = part(page, "answers").locator("> li");
  await expect(answers.nth(0).locator("dd")).toHaveText([`${right}`, "1", "2 tries, 1 hint"]);
  await answers.nth(3).getByText("Replay the game").click();
  await expect(answers.nth(3)).toContainText("The start");
  await answers.nth(3).getByRole("slider").fill("2");
  await expect(answers.nth(3).locator("[data-board]")).toHaveAttribute("data-position", "BC");
  await expect(answers.nth(5)).toContainText("<i>Nothing</i>");
  await answers.nth(5).locator("[value=right]").click();
  await expectRows(page, ["João Lima: 4"]);
  expect((await new AxeBuilder({ page }).options({ preload: false }).analyze()).violations).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("students take turns on one device, and each returns to their own work", async ({
  page,
  context,
  serve,
  site,
}) => {
  const link = (await serve({ folder: site.folder })) + PRACTICE;
  await page.goto(link);
  await begin(page, "Ana Sá");
  await answer(problem(page, "tower"), `${await towerAnswer(page)}`);
  await problem(page, "formula").locator("[data-answer]").fill("2^");
  await page.reload();
  await expect(problem(page, "tower")).toHaveAttribute("data-state", "right");
  await expect(problem(page, "formula").locator("[data-answer]")).toHaveValue("2^");

  const second = await context.newPage();
  await second.goto(link);
  await expect(second.locator("[data-student]")).toHaveValue("");
  await begin(second, "Bia");
  await expect(problem(second, "tower")).toHaveAttribute("data-state", "open");
  await second.locator("[data-student]").fill("Caio");
  await expect(problem(second, "tower")).toBeHidden();

  await begin(second, "ANA  SA");
  await expect(problem(second, "tower")).toHaveAttribute("data-state", "right");
  await answer(problem(second, "formula"), "2^n-1");
  await expect(problem(page, "formula")).toHaveAttribute("data-state", "right");

  await finish(second);
  await answer(problem(second, "game"), "AC");
  await expect(second.locator("[data-receipt]")).toBeHidden();

  expect(await answerQuestion(part(second, "erase"), true)).toMatch(/• ANA SA: 1 assignment\n• Bia: 1 assignment/);
  await expect(problem(page, "tower")).toBeHidden();
  expect(await page.evaluate(() => localStorage.getItem("hanoi.homework"))).toBeNull();
});

test("a quiz tells nothing until its end, asks before it takes gaps, and then stays shut", async ({
  page,
  serve,
  site,
}) => {
  await page.goto((await serve({ folder: site.folder })) + QUIZ);
  await begin(page, "Rui");
  await answer(problem(page, "tower"), `${await towerAnswer(page)}`);
  await expect(problem(page, "tower")).toHaveAttribute("data-state", "open");
  await expect(page.getByRole("button", { name: /Hint|solution/ })).toHaveCount(0);

  await page.locator("[data-action=finish]").click();
  await expect(part(page, "warning")).toContainText("Some questions have no answer");
  const receipt = await finish(page);
  await expect(part(page, "score")).toHaveText("You got 1 of 2 right.");
  await page.reload();
  await expect(page.locator("[data-receipt]")).toHaveValue(receipt);
  await expect(problem(page, "tower")).toBeHidden();
});

test("a finished quiz gives the next student only its receipt", async ({ page, serve, site }) => {
  const link = (await serve({ folder: site.folder })) + QUIZ;
  const ways: Record<string, (name: string) => Promise<unknown>> = {
    async Ana(name) {
      await part(page, "leave").click();
      await page.getByRole("button", { name: `Continue as ${name}` }).click();
    },
    async Bia(name) {
      await page.locator("[data-student]").fill("Caio");
      await page.locator("[data-student]").fill(name);
    },
    async Davi() {
      await page.locator(".site-header .brand").click();
      await page.goBack();
    },
    Eva: () => page.reload(),
  };
  for (const [name, comeBack] of Object.entries(ways)) {
    await page.goto(link);
    await begin(page, name);
    await answer(problem(page, "tower"), "5");
    await answer(problem(page, "formula"), "2^n-1");
    const receipt = await finish(page);
    await page.locator("[data-action=start]").click();
    await expect(part(page, "answers")).toContainText("Right answer");
    await comeBack(name);
    await expect(page.locator("[data-receipt]")).toHaveValue(receipt);
    await expect(page.locator("hanoi-homework"), name).not.toContainText(/You got|Right answer|Answer given/);
    await expect(page.locator("[data-answer]")).toHaveCount(0);
  }
});

test("a link asks who is there, even in the tab where it is open", async ({ page, serve, site }) => {
  const single = site.url("offline/tower-of-hanoi.html#page=homework&problems=problems/tower&mode=quiz");
  for (const link of [(await serve({ folder: site.folder })) + QUIZ, site.url(PRACTICE), single]) {
    await page.goto(link);
    await begin(page, "Ana");
    await page.reload();
    await expect(problem(page, "tower")).toBeVisible();
    await page.goto(link);
    await expect(page.locator("[data-student]")).toHaveValue("");
    await expect(page.locator("[data-problem]")).toHaveCount(0);
  }
});

test("a link that is no assignment says why", async ({ page, site }) => {
  const faults = {
    "problems=problems/tow": "no problem called “problems/tow”",
    [`problems=problems/tower&title=${"a".repeat(81)}`]: "title can have up to 80",
  };
  for (const [fragment, words] of Object.entries(faults)) {
    await page.goto(site.url(`en/homework.html#${fragment}`));
    await expect(part(page, "fault")).toContainText(words);
    await expect(page.locator("[data-student]")).toBeHidden();
  }
});

test("in the single file, a student pastes the code, and the receipt is marked there too", async ({ page, site }) => {
  const file = site.url("offline/tower-of-hanoi.html");
  await page.goto(`${file}#page=homework`);
  await part(page, "pasted").fill("For Monday: #problems=problems/tower&seed=7B&v=1. Good luck!");
  await page.getByRole("button", { name: "Open my homework" }).click();
  await begin(page, "Lia");
  await answer(problem(page, "tower"), `${await towerAnswer(page)}`);
  const receipt = await finish(page);

  await page.locator(".site-header .brand").click();
  await expect(page.locator("html")).toHaveAttribute("data-page", "index");
  await page.goBack();
  await expect(page.locator("[data-student]")).toHaveValue("Lia");
  await expect(page.locator("[data-receipt]")).toHaveValue(receipt);

  await page.goto(`${file}#page=results`);
  await page.locator("[data-receipts]").fill(receipt);
  await expectRows(page, ["Lia: 1"]);
});

test("an assignment travels as a file, and its work is found again by name, with its receipt", async ({
  page,
  site,
}) => {
  const file = site.url("offline/tower-of-hanoi.html");
  await page.goto(pageUrl("builder", "en", "#use=homework&problems=~1&q1=How+many?&a1=21+moves&seed=7+b&title=Monday"));
  await expect(part(page, "message")).toHaveValue(/^Monday · Class 7 b.*\n#ends=v&problems=.*paste this message/s);
  const [saved] = await Promise.all([page.waitForEvent("download"), page.getByText("Save as a file").click()]);
  const message = readFileSync(await saved.path(), "utf8").replace("problems=", "problems=problems/tower,");

  await page.goto(`${file}#page=homework`);
  await expect(part(page, "find")).toBeHidden();
  const choose = (name: string, buffer: Buffer) =>
    part(page, "file").setInputFiles({ name, mimeType: "text/plain", buffer });
  await choose("site.html", readFileSync(new URL(fileUrl("offline/tower-of-hanoi.html"))));
  await expect(part(page, "fault")).toContainText("no homework in site.html");
  // As Notepad saves it with "Unicode".
  await choose("Monday", Buffer.from(`\ufeff${message.replaceAll("\n", "\r\n")}`, "utf16le"));
  await begin(page, "Lia Souza");
  await answer(problem(page, "tower"), `${await towerAnswer(page)}`);

  const reopen = async (state: string) => {
    await page.goto("about:blank");
    await page.goto(`${file}#page=homework`);
    await part(page, "whose").fill("Lia");
    await page.getByRole("button", { name: "Find" }).click();
    await expect(page.locator("hanoi-homework")).not.toContainText(/Monday|Souza/);
    await expect(part(page, "count")).toContainText("no homework under that name");
    await part(page, "whose").fill("lia  souza");
    await page.getByRole("button", { name: new RegExp(`Monday.*2 questions.*${state}`) }).click();
  };
  await reopen("In progress");
  await expect(problem(page, "tower")).toHaveAttribute("data-state", "right");
  await answer(page.locator("[data-problem]").last(), "21");
  const receipt = await finish(page);
  await reopen("Receipt ready");
  await expect(page.locator("[data-receipt]")).toHaveValue(receipt);
  await page.goto(`${file}#page=results`);
  await page.locator("[data-receipts]").fill(receipt);
  await expectRows(page, ["Lia Souza: 2"]);
});

test("Finish hands in an open answer, and records no help", async ({ page, site }) => {
  await page.goto(site.url("en/homework.html#problems=problems/reason"));
  await begin(page, "Ana");
  await problem(page, "reason").locator("[data-answer]").fill("It doubles.");
  expect(fieldsOf(await finish(page))[5]).toEqual([["/reason", "It doubles.", 1, 0, 0]]);
  await expect(page.locator(".fold-solution")).toHaveCount(0);
});

test("a quiz hands in what each field shows, and its review keeps a question's lines", async ({ page, site }) => {
  const items = "problems/tower,problems/formula,problems/game,~1";
  await page.goto(site.url(`en/homework.html#problems=${items}&mode=quiz&q1=First%0ASecond`));
  await begin(page, "Ana");
  const shown = { tower: ["5", "2 x 1023 + 1 = 2047"], formula: ["2^n-1", ""], game: ["AC", "no idea"] } as const;
  for (const [name, [saved, typed]] of Object.entries(shown)) {
    await answer(problem(page, name), saved);
    await problem(page, name).locator("[data-answer]").fill(typed);
  }
  await page.locator("[data-action=finish]").click();
  const rows = fieldsOf(await finish(page))[5];
  expect(rows.map(([, last]) => last)).toEqual(["2 x 1023 + 1 = 2047", "", "no idea", ""]);

  const answers = part(page, "answers").locator("> li");
  await expect(answers.locator(".outcome")).toHaveText([/teacher/, /No answer/, /teacher/, /No answer/]);
  await expect(answers.nth(2).locator("dd").first()).toHaveText("no idea");
  expect(await answers.nth(3).locator(".question-typed").innerText()).toBe("First\nSecond");
});

test("a corrected name keeps its work and its versions, and a class is never named by its code", async ({
  page,
  site,
}) => {
  const link = site.url("en/homework.html#ends=v&amp;problems=problems/tower&amp;seed=XJ3C&amp;class=&amp;v=1).");
  await page.goto(link);
  await begin(page, "Maria Lma");
  const right = `${await towerAnswer(page)}`;
  await answer(problem(page, "tower"), right);
  const enter = async (name: string, reply: RegExp) => {
    await page.locator("[data-student]").fill(name);
    await page.locator("[data-action=start]").click();
    await page.getByRole("button", { name: reply }).click();
  };
  await enter("Mario Lma", /^No/);
  await expect(problem(page, "tower").locator("[data-answer]")).toHaveValue("");
  await enter("Maria Lima", /^Yes/);
  await page.reload();
  await expect(problem(page, "tower")).toHaveAttribute("data-state", "right");
  const receipt = await finish(page);
  expect(receipt).toMatch(/^Maria Lima · Homework\nHANOI2/);
  await expect(page.locator("hanoi-homework")).not.toContainText(/XJ3C|Class/);

  await page.goto(site.url("en/homework.html"));
  await part(page, "whose").fill("Maria Lima");
  await expect(part(page, "found")).toHaveText("Homework1 question · Practice · Receipt ready");
  await page.goto(site.url("en/results.html"));
  await page.locator("[data-receipts]").fill(receipt);
  await expectRows(page, ["Maria Lima: 1"]);
});
