// Whatever replaces a game, a program or a question can be undone after a reload too, until it is erased.

import type { Page } from "@playwright/test";
import {
  action,
  answerQuestion,
  expect,
  expectPosition,
  openPanel,
  pagePath,
  part,
  startedBoard,
  store,
  stored,
  test,
  towerMoves,
  type,
} from "./support";
import { made, selection } from "./support/builder";
import { labField, labPiece } from "./support/lab";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

test.describe("a game", () => {
  const AFTER_TWENTY = "CCABC";

  async function playTwenty(page: Page, home: string) {
    await page.goto(`${home}#n=5`);
    const board = await startedBoard(page);
    await type(board, towerMoves(5).slice(0, 20));
    await expect(board).toHaveAttribute("data-move-count", "20");
    return board;
  }

  const ways = {
    "the link": (page: Page) => page.evaluate(() => location.assign("#n=5&help=on")),
    "a reload": (page: Page) => page.reload(),
    async "the size picker"(page: Page) {
      for (const size of ["4", "5"]) await part(await startedBoard(page), "size").selectOption(size);
    },
    async Undo(page: Page) {
      for (let press = 0; press < 5; press++) await action(await startedBoard(page), "undo").click();
    },
  };
  for (const [name, way] of Object.entries(ways)) {
    test(`that a restarted shared game covered is found again by ${name}`, async ({ page, serve }) => {
      const home = (await serve()) + pagePath("index");
      const board = await playTwenty(page, home);
      await page.goto(`${home}#n=5&moves=ACABCB`);
      await expectPosition(board, "BBAAA", 3);
      await action(board, "restart").click();
      await way(page);
      await expectPosition(board, AFTER_TWENTY, 20);
    });
  }

  test("is in the drawer, however many others came after it", async ({ page, serve }) => {
    const home = (await serve()) + pagePath("index");
    const board = await playTwenty(page, home);
    await page.goto(`${home}#n=5&moves=ACABCB`);
    await expectPosition(board, "BBAAA", 3);
    await action(board, "restart").click();
    await type(board, ["AB"]);
    await page.reload();
    await openPanel(await startedBoard(page));
    const others = part(board, "saved-games").getByRole("button");
    await expect(others).toHaveText(["5 discs · 3 moves · from a link", "5 discs · 20 moves"]);
    await others.last().click();
    await expectPosition(board, AFTER_TWENTY, 20);
    await expect(others.first()).toHaveText("5 discs · 1 move");

    expect(await answerQuestion(action(board, "erase"), true)).toContain("3 games, from all pages");
    await expect(others).toHaveCount(0);
    await expect(action(board, "undo")).toBeDisabled();
  });

  test("keeps the moves ahead after the recorded move, and Undo brings them back after another", async ({
    page,
    serve,
  }) => {
    const board = await playTwenty(page, (await serve()) + pagePath("index"));
    await part(board, "slider").fill("1");
    await expectPosition(board, "CAAAA", 1);
    await type(board, ["AB"]);
    await expectPosition(board, "CBAAA", 2);
    await expect(part(board, "slider")).toHaveAttribute("max", "20");

    await type(board, ["CA"]);
    await expect(part(board, "slider")).toHaveAttribute("max", "3");
    await page.reload();
    await action(await startedBoard(page), "undo").click();
    await expect(part(board, "message")).toContainText("The 18 moves that you had played from here are back");
    await part(board, "slider").fill("20");
    await expectPosition(board, AFTER_TWENTY, 20);
  });

  test("on the path does not come back once the path is erased", async ({ page, serve }) => {
    await page.goto((await serve()) + pagePath("discover"));
    await page.locator("hanoi-trial[data-widget=ready]:visible").waitFor();
    const board = await startedBoard(page);
    await type(board, ["AB"]);
    await page.locator("hanoi-path summary").click();
    await answerQuestion(page.locator("[data-part=erase]"), true);
    await action(board, "undo").click({ force: true });
    await expectPosition(board, "A", 0);
    expect((await stored(page, "games")).value.filter((game) => game.transcript)).toEqual([]);
  });
});

test.describe("a program", () => {
  test("comes back after Keep, Start again, typing, another task and a reload", async ({ page, serve }) => {
    const lab = `${(await serve()) + pagePath("lab")}#language=javascript`;
    await page.goto(lab);
    await labField(page).fill("// first");
    await page.goto(`${lab}&code=// theirs`);
    await button(page, "Keep this instead").click();
    await button(page, "Start again").click();
    await labField(page).fill("// third");
    for (const task of [0, 3]) await labPiece(page, "tasks").locator("button").nth(task).click();
    await page.reload();
    for (const text of ["// theirs", "// first", "// third", "// theirs"]) {
      await button(page, "Bring back what I had").click();
      await expect(labField(page)).toHaveValue(text);
    }

    expect(await answerQuestion(button(page, "Erase my programs"), true)).toContain("3 programs");
    await expect(labField(page)).toHaveValue(/^function hanoi/);
    await expect(button(page, "Bring back what I had")).toBeHidden();
    expect(await stored(page, "lab")).toBeNull();
  });

  test("that was written on top of a link comes back too", async ({ page, serve }) => {
    await page.goto(`${(await serve()) + pagePath("lab")}#language=javascript&code=// theirs`);
    await labField(page).fill("// theirs, and my part");
    await button(page, "Back to my work").click();
    await page.reload();
    await button(page, "Bring back what I had").click();
    await expect(labField(page)).toHaveValue("// theirs, and my part");
  });

  test("that was written on top of a link is not stored after another tab's Erase", async ({
    page,
    context,
    serve,
  }) => {
    const lab = `${(await serve()) + pagePath("lab")}#language=javascript`;
    const other = await context.newPage();
    await other.goto(lab);
    await labField(other).fill("// mine");
    await page.goto(`${lab}&code=// theirs`);
    await labField(page).fill("// theirs, and my part");
    const erased = page.evaluate(() => new Promise((done) => addEventListener("storage", () => done(true))));
    await answerQuestion(button(other, "Erase my programs"), true);
    await erased;
    await page.goto("about:blank");
    expect(await stored(other, "lab")).toBeNull();
  });

  test("is not replaced by a list that is too long to keep, and the page says so", async ({ page, serve }) => {
    await page.goto(`${(await serve()) + pagePath("lab")}#language=moves`);
    await labField(page).fill("A -> C");
    await labField(page).fill("AC ".repeat(40_000));
    await expect(labPiece(page, "status")).toContainText("more than 100,000 characters is not saved");
    await page.reload();
    await expect(labField(page)).toHaveValue("A -> C");
  });
});

test.describe("a teacher's question", () => {
  const questions = (page: Page) =>
    page
      .locator("[data-part=chosen] [data-part=text]")
      .evaluateAll((all: HTMLTextAreaElement[]) => all.map(({ value }) => value));
  const expectQuestions = (page: Page, texts: string[]) => expect.poll(() => questions(page)).toEqual(texts);
  const press = (page: Page, name: string) => page.locator(`[data-part="${name}"]`).click();

  async function write(page: Page, text: string): Promise<void> {
    await press(page, "own");
    await page.keyboard.insertText(text);
  }

  test("stays through ready-made selections, and comes back after it was removed", async ({ page, serve }) => {
    await page.goto((await serve()) + pagePath("builder"));
    await write(page, "Why?");
    for (const index of [0, 1]) await page.locator("[data-ready-made]").nth(index).click();
    await expectQuestions(page, ["Why?"]);
    const second = await page.locator("[data-part=chosen] > li > span").allTextContents();

    await press(page, "clear");
    await write(page, "How?");
    await page.reload();
    await press(page, "undo");
    await expectQuestions(page, ["Why?", "How?"]);
    await expect(page.locator("[data-part=chosen] > li > span")).toContainText(second);
    await page.locator("[data-part=chosen] [data-part=text]").first().fill("Why not?");
    await press(page, "undo");
    await expectQuestions(page, ["Why not?", "How?"]);
    await expect(page.locator('[data-part="undo"]')).toBeHidden();
  });

  test("is found again after another link was edited, unless it has been erased", async ({ page, context, serve }) => {
    const builder = (await serve()) + pagePath("builder");
    await page.goto(builder);
    await write(page, "Why?");
    await press(page, "clear");
    await write(page, "How?");
    await page.goto(`${builder}#${selection(["one-more"])}`);
    await made(page);
    await page.locator("[name=title]").fill("Another sheet");
    await page.reload();
    await made(page);
    await expect(page.locator('[data-part="undo"]')).toBeHidden();
    await page.locator("[data-part=earlier] summary").click();
    await page.getByRole("link", { name: "How?" }).click();
    await expectQuestions(page, ["How?"]);
    await press(page, "undo");
    await expectQuestions(page, ["Why?", "How?"]);

    const other = await context.newPage();
    await other.goto(builder);
    await press(other, "clear");
    expect(await answerQuestion(other.locator('[data-part="forget"]'), true)).toContain("2 questions that you wrote");
    await expect(other.locator('[data-part="undo"]')).toBeHidden();
    await expectQuestions(page, []);
    expect(await stored(page, "builder")).toBeNull();
  });

  test("is kept in each of two tabs' versions, and so is that of the released set-up", async ({
    page,
    context,
    serve,
  }) => {
    const builder = (await serve()) + pagePath("builder");
    const other = await context.newPage();
    await page.goto(builder);
    await store(page, "builder", { version: 1, value: { link: "problems=%7E1&q1=Old", classLists: {} } });
    for (const tab of [page, other]) await tab.goto(`${builder}#problems=~1&q1=How`);
    for (const text of ["How many", "How many moves?"]) {
      await page.locator("[data-part=chosen] [data-part=text]").fill(text);
      await expect(other.locator("[data-part=earlier] a")).toContainText([text]);
      await other.locator("[name=title]").fill(`${text.length}`);
      await expect(page.locator("[data-part=earlier] a")).toHaveText([`${text.length} · How`, "Old"]);
    }
    await expect(other.locator("[data-part=earlier] a")).toHaveText(["How many moves?", "Old"]);
  });
});

test.describe("an answer", () => {
  test("comes back with its version after another one was tried", async ({ page, serve }) => {
    await page.goto((await serve()) + pagePath("problems/one-more"));
    await page.locator("[data-answer]").fill("12");
    const statement = await page.locator(".problem-statement").innerText();
    await button(page, "Try another version").click();
    await page.locator("[data-answer]").fill("13");
    for (const _ of [1, 2]) await button(page, "Try another version").click();
    await page.reload();
    for (const text of ["13", "12"]) {
      await button(page, "Bring back what I had").click();
      await expect(page.locator("[data-answer]")).toHaveValue(text);
    }
    await expect(page.locator(".problem-statement")).toHaveText(statement, { useInnerText: true });
  });

  test("that is a game comes back after Restart", async ({ page, serve }) => {
    await page.goto((await serve()) + pagePath("problems/finish-the-game"));
    const board = await startedBoard(page);
    const from = (await board.getAttribute("data-position"))[0];
    const [one, other] = "ABC".replace(from, "");
    await type(board, [from + one, one + other]);
    await action(board, "restart").click();
    await page.reload();
    await button(page, "Bring back what I had").click();
    await expect(board).toHaveAttribute("data-move-count", "2");
  });

  test("follows another tab", async ({ page, context, serve }) => {
    const other = await context.newPage();
    const address = (await serve()) + pagePath("problems/one-more");
    for (const tab of [page, other]) await tab.goto(address);
    await page.locator("[data-answer]").fill("1");
    await expect(other.locator("[data-answer]")).toHaveValue("1");
    await other.locator("[data-answer]").fill("12");
    await expect(page.locator("[data-answer]")).toHaveValue("12");
  });
});
