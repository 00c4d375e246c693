// The builder as a teacher uses it: choosing, copies, links, the key, checking moves and projecting.

import AxeBuilder from "@axe-core/playwright";
import { expect, fileUrl, holdBack, pageUrl, test } from "./support";
import { MIXED, made, openBuilder, selection, studentTexts } from "./support/builder";

test("a link makes a different sheet for each student, and the key has each one's answer", async ({ page }) => {
  await openBuilder(page, `${selection(["one-more", "rescue", "allowed-move", "last-digit"])}&copies=30&seed=7B`);
  const sheets = page.locator('[data-sheet="student"]');
  await expect(sheets).toHaveCount(30);
  const questions = await sheets.evaluateAll((all) =>
    all.map((sheet) => [...sheet.querySelectorAll("[data-problem]")].map((question) => question.innerHTML).join()),
  );
  expect(new Set(questions).size).toBe(30);
  const statements = await page.locator('[data-problem="problems/one-more"] > div').allTextContents();
  const answers = statements.map((text) => (2 ** (Number(text.match(/\d+/)?.[0]) + 1) - 1).toLocaleString("en"));
  expect(await page.locator(".key-table td:nth-child(2)").allTextContents()).toEqual(answers);
});

test("a code gives the same versions however it is typed, and whatever else is on the sheet", async ({ page }) => {
  const dealt = async (fragment: string) => {
    await page.goto("about:blank");
    await openBuilder(page, `${fragment}&copies=6`);
    return page.locator('[data-problem="problems/one-more"] > div').allTextContents();
  };
  const first = await dealt(`${selection(["one-more"])}&seed=7B`);
  expect(await dealt(`${selection(["rescue", "one-more"])}&seed=7º+b`)).toEqual(first);
  expect(await dealt(`${selection(["one-more"])}&seed=7C`)).not.toEqual(first);
});

test("a teacher picks, orders and writes questions, and finds them again", async ({ page }) => {
  await page.goto(pageUrl("builder"));
  await page.locator("[data-ready-made]").first().click();
  await page.locator('[data-part="clear"]').click();
  await page.locator("[data-part=catalogue] > summary").click();
  await page.locator('[data-part="level"]').selectOption("middle");
  await expect(page.locator('[value="problems/allowed-move"]')).toBeHidden();
  await page.getByRole("button", { name: "Preview: One more disc" }).click();
  await expect(page.locator(".builder-preview:visible")).toContainText("A tower of");
  await page.locator('[value="problems/one-more"]').check();
  await page.locator('[data-part="own"]').click();
  await page.keyboard.type("Is 1 < 2 & <b>why</b>?");
  await page.getByRole("button", { name: "Move up: Question 2" }).click();
  await page.getByRole("button", { name: "Remove: One more disc" }).click();
  await page.locator('[data-part="undo"]').click();
  await page.locator('[name="school"]').fill("Escola São João");
  await page.locator('[name="audience"][value="each"]').check();
  await page.locator('[name="names"]').fill("1. Ana Lúcia\n2. Rui\n");
  await made(page);
  const sheets = await studentTexts(page);
  expect(sheets).toHaveLength(2);
  expect(sheets[0]).toMatch(/Escola São João.*Ana Lúcia.*1Is 1 < 2 & <b>why<\/b>\?2A tower of/s);
  expect(decodeURIComponent(page.url())).not.toContain("Rui");
  expect((await new AxeBuilder({ page }).options({ preload: false }).analyze()).violations).toEqual([]);

  await page.goto("about:blank");
  await openBuilder(page, `${selection(["rescue"])}&copies=3&class=8A`);
  expect((await studentTexts(page)).join()).not.toContain("Rui");
  await page.goto("about:blank");
  await page.goto(pageUrl("builder"));
  await made(page);
  expect(await studentTexts(page)).toEqual(sheets);

  page.once("dialog", (dialog) => dialog.accept());
  await page.locator('[data-part="forget"]').click();
  expect(await page.evaluate(() => localStorage.getItem("hanoi.builder"))).toBeNull();
});

test("a test prints no class code, and versions are lettered", async ({ page }) => {
  await openBuilder(page, `${selection(MIXED)}&versions=4&seed=ZEBRA9&test=on`);
  const sheets = await studentTexts(page);
  expect(sheets.map((text) => text.match(/Version (.)/)?.[1])).toEqual(["A", "B", "C", "D"]);
  expect(sheets.join()).not.toContain("ZEBRA9");
  await expect(page.locator('[data-sheet="key"]').first()).toContainText("ZEBRA9");

  // Older browsers print the title and the address in the margins.
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  expect(`${await page.title()} ${await page.evaluate(() => location.href)}`).not.toContain("ZEBRA9");
  await page.keyboard.press("Shift");
  await expect(page).toHaveURL(/seed=ZEBRA9/);
});

test("what cannot be made is explained, and leaves no old sheets to print", async ({ page }) => {
  await openBuilder(page, `${selection(["one-more", "<gone>"])}&copies=2`);
  await expect(page.locator("[data-part=notice]")).toContainText("problems/<gone>");
  await page.locator('[name="copies"]').fill("201");
  await expect(page.locator("[data-part=made]")).toContainText("from 1 to 200");
  await expect(page.locator("[data-sheet]")).toHaveCount(0);
  await page.locator('[name="copies"]').fill("200");
  await expect(page.locator('[data-sheet="student"]')).toHaveCount(200);
});

test("a student's moves are checked beside their puzzle", async ({ page }) => {
  await openBuilder(page, `${selection(["three-discs"])}&copies=2`);
  await page.locator("[data-part=checker] summary").click();
  for (const [moves, said] of [
    ["AB BC AB CB AC BA BC AC", "8 moves, 1 more than the minimum"],
    ["AC AC", "Move 2 is not allowed"],
    ["acabcbacbabcac", "the shortest solution: 7 moves"],
  ] as const) {
    await page.locator(".builder-check input").fill(moves);
    await expect(page.locator(".builder-check p")).toContainText(said);
  }
});

test("in the single file, problems are projected one at a time with the solution on demand", async ({ page }) => {
  await page.goto(`${fileUrl("offline/tower-of-hanoi.html")}#page=builder&${selection(["one-more", "rescue"])}`);
  await made(page);
  await page.getByRole("radio", { name: "Projector" }).check();
  await page.locator('[data-part="project"]').click();
  const stage = page.locator("[data-part=stage]");
  await expect(stage).toContainText("One more disc");
  await expect(stage.locator(".fold-solution")).toHaveCount(0);
  await page.locator('[data-part="solution"]').click();
  await expect(stage.locator(".fold-solution")).toBeVisible();
  await page.keyboard.press("ArrowRight");
  await expect(stage.locator("[data-board]")).toHaveAttribute("data-distance", "11");
  await page.keyboard.press("Escape");
  await expect(stage).toBeHidden();
});

test("a projected problem's board, whose script comes after the bank, starts", async ({ page }) => {
  await openBuilder(page, `use=projector&${selection(["rescue"])}`);
  await page.locator('[data-part="project"]').click();
  await expect(page.locator("dialog [data-board]")).toHaveAttribute("data-distance", "11");
});

for (const [key, control] of [
  ["builder", "[name=title]"],
  ["results", "[data-receipts]"],
  ["homework", "[data-part=pasted]"],
] as const) {
  test(`${key} says that it is loading, and takes no typing until the bank has come`, async ({ page }) => {
    const arrive = await holdBack(page, "**/problem-bank.*.js");
    await page.goto(pageUrl(key, "en"), { waitUntil: "domcontentloaded" });
    await expect(page.getByText("Loading the problems…")).toBeVisible();
    await expect(page.locator(control)).toBeHidden();
    arrive();
    await expect(page.locator(control)).toBeVisible();
    await expect(page.getByText("Loading the problems…")).toBeHidden();
  });
}

test("moves in the checker outlast a new title, and a change to another problem", async ({ page }) => {
  await openBuilder(page, selection(["rescue", "one-more"]));
  await page.locator("[data-part=checker] summary").click();
  await page.locator("[data-part=checks] input").fill("AB AC");
  await page.locator("[name=title]").fill("Friday");
  await expect(page.locator("[data-sheet=student]").first()).toContainText("Friday");
  await page.getByRole("button", { name: "Remove: One more disc" }).click();
  await expect(page.locator("[data-sheet=student]").first()).not.toContainText("slips one more disc");
  await expect(page.locator("[data-part=checks] input")).toHaveValue("AB AC");
});

test("without the homework script the sheets are made, and its panel says what to do", async ({
  page,
  allowedErrors,
}) => {
  allowedErrors.push(/Failed to load resource/);
  await page.route("**/homework.*.js", (route) => route.abort(), { times: 1 });
  await openBuilder(page, selection(["one-more"]));
  await expect(page.locator("[data-sheet=student]").first()).toBeVisible();
  await page.getByRole("radio", { name: "Homework" }).check();
  await expect(page.locator("hanoi-handout .widget-notice")).toContainText("did not load");

  await page.reload();
  await expect(page.locator("[data-part=link]")).toHaveValue(/one-more/);
  await expect(page.locator("hanoi-handout .widget-notice")).toBeHidden();
});

test("going back to another set-up closes the projector", async ({ page }) => {
  await openBuilder(page, `${selection(["one-more"])}&title=First`);
  await openBuilder(page, `${selection(["rescue"])}&title=Second&use=projector`);
  await expect(page.locator('[name="title"]')).toHaveValue("Second");
  await page.locator('[data-part="project"]').click();
  await expect(page.locator("[data-part=stage]")).toBeVisible();
  await page.evaluate(() => history.go(-2));
  await expect(page.locator('[name="title"]')).toHaveValue("First");
  await expect(page.locator("dialog.projector")).toBeHidden();
});

test("when copies repeat, the builder says how many sheets differ", async ({ page }) => {
  await openBuilder(page, `${selection(["one-more", "allowed-move"])}&copies=200&seed=7B`);
  const questions = await page
    .locator('[data-sheet="student"]')
    .evaluateAll((all) =>
      all.map((sheet) => [...sheet.querySelectorAll("[data-problem]")].map((question) => question.innerHTML).join()),
    );
  await expect(page.locator("[data-part=made]")).toContainText(`only ${new Set(questions).size} different worksheets`);
  await page.locator('[name="copies"]').fill("2");
  await made(page);
  await expect(page.locator("[data-part=made]")).not.toContainText("different");
});

test("on a phone, each use shows only its own parts, with its main button in view", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(pageUrl("builder"));
  await expect(page.getByRole("radio", { name: "Projector" })).toBeInViewport();
  await page.locator("[data-ready-made]").first().click();
  const parts = {
    Paper: ["[data-print]", "[name=audience][value=each]", "[name=school]", "[data-sheet=student]"],
    Homework: ["hanoi-handout [data-part=copy]", "[value=quiz]", "[data-part=link]"],
    Projector: ["[data-part=project]"],
  };
  for (const [use, [button]] of Object.entries(parts)) {
    await page.getByRole("radio", { name: use }).check();
    await page.reload();
    await expect(page.locator(button)).toBeInViewport({ ratio: 1 });
    for (const [other, selectors] of Object.entries(parts)) {
      for (const selector of selectors) await expect(page.locator(selector)).toBeVisible({ visible: other === use });
    }
    expect((await new AxeBuilder({ page }).options({ preload: false }).analyze()).violations).toEqual([]);
  }
});

test("the teacher's link is folded away, and is copied with a warning", async ({ page, context, serve }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const copied = async (name: string) => {
    await page.getByRole("button", { name }).click();
    await expect(page.getByText(/^(Link copied|Copied)/).last()).toBeVisible();
    return page.evaluate(() => navigator.clipboard.readText());
  };
  await page.goto(`${await serve()}en/builder.html#use=homework&${selection(["one-more"])}`);
  expect(await copied("Copy the students’ link")).toMatch(/^http\S*homework.html#\S*$/);
  await page.getByText("A link for yourself").click();
  expect(await copied("Copy the teacher’s link")).toMatch(/^TEACHER ONLY.*\nhttp\S*builder.html#/);
});

test("leaving the builder in the single file while it is making sheets is no error", async ({ page }) => {
  await page.goto(`${fileUrl("offline/tower-of-hanoi.html")}#page=builder&${selection(MIXED)}&copies=200`);
  await expect(page.locator("hanoi-builder[data-stale]")).toBeAttached();
  await page.evaluate(() => location.assign("#page=history"));
  await expect(page).toHaveTitle(/^History/);
  await page.goBack();
  await expect(page.locator('[data-sheet="student"]')).toHaveCount(200);
});

test("Back closes the projection, and Close leaves no step behind", async ({ page }) => {
  await page.goto(pageUrl("teachers"));
  await page.goto(pageUrl("builder", "en", `#use=projector&${selection(["one-more"])}`));
  for (const close of [() => page.goBack(), () => page.keyboard.press("Escape")]) {
    await page.locator("[data-part=project]").click();
    await expect(page.getByRole("dialog")).toBeVisible();
    await close();
    await expect(page.getByRole("dialog")).toBeHidden();
    await expect.poll(() => page.evaluate(() => navigation.canGoForward)).toBe(true);
  }
  await page.goBack();
  await expect(page.locator("html")).toHaveAttribute("data-page", "teachers");
});
