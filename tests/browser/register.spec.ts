// A term as a teacher lives it: classes, the register, marking by question, and the teacher's file between devices.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { AxeBuilder } from "@axe-core/playwright";
import { answerQuestion, expect, pagePath, part, storedLarge } from "./support";
import { expectRows, forgeReceipt, test } from "./support/homework";
import {
  backUp,
  enterList,
  expectMeans,
  openClass,
  openFile,
  paste,
  receiptFor,
  type Saved,
  savedBy,
} from "./support/results";

const [RIGHT, WRONG] = ["2^n-1", "2n"];

/** Each workbook's sheets as LibreOffice reads them, in which only text has quotation marks. */
function sheetsOf(workbooks: Saved[]): (name: string) => string[] {
  const folder = test.info().outputPath();
  for (const { name, buffer } of workbooks) writeFileSync(`${folder}/${name}`, buffer);
  const profile = `-env:UserInstallation=${pathToFileURL(`${folder}/profile`)}`;
  const everySheet = "csv:Text - txt - csv (StarCalc):44,34,76,1,,0,true,true,false,false,false,-1";
  const files = workbooks.map(({ name }) => name);
  execFileSync("soffice", [profile, "--headless", "--convert-to", everySheet, ...files], {
    cwd: folder,
    stdio: "pipe",
  });
  return (name) => readFileSync(`${folder}/${name}.csv`, "utf8").trim().split("\n");
}

test("three classes go through three assignments on two devices, to the right workbooks", async ({
  page: phone,
  browser,
  serve,
  site,
}) => {
  const address = `${await serve({ folder: site.folder })}en/results.html`;
  const school = await (await browser.newContext()).newPage();
  const CLASSES = {
    "7A": ["Ana Sá", "=1+1", "Lima, Rui"],
    "7B": ["Bruno Lima", "Carla Dias"],
    "8º C": ["Davi", "Eva"],
  };
  const chat = (title: string, formula: (name: string) => string | undefined, written = "") =>
    Object.entries(CLASSES)
      .flatMap(([className, names]) =>
        names.map((name) => {
          const signed = name.replace("Bruno Lima", "Bruno").replace("Lima, Rui", "Rui Lima");
          return formula(name) ? receiptFor(className, title, signed, formula(name), written) : "";
        }),
      )
      .join("\n");

  // The first week, on the phone.
  await phone.goto(address);
  await paste(
    phone,
    chat("Doubling", () => RIGHT, "It doubles."),
  );
  await expect(part(phone, "status")).toContainText("7 new receipts");
  for (const [className, names] of Object.entries(CLASSES)) {
    await openClass(phone, className);
    await enterList(phone, names.join("\n"));
    await phone.getByRole("button", { name: /^Mark question 2/ }).click();
    for (const key of ["1", "5", "0"].slice(0, names.length)) await phone.keyboard.press(key);
    await phone.keyboard.press("Escape");
  }
  await openClass(phone, "7B");
  await phone.getByLabel("Who is “Bruno”?").selectOption("Bruno Lima");
  await expect(part(phone, "file-state")).toContainText("in no teacher's file yet");
  const first = await backUp(phone);
  await expect(part(phone, "file-state")).toContainText("All your work here is in");

  // The second week, at school.
  await school.goto(address);
  await openFile(school, first);
  await paste(
    school,
    chat("Why: a/b?", (name) => (name === "Carla Dias" ? undefined : WRONG)),
  );
  await expect(part(school, "status")).toContainText("6 new receipts");
  await openClass(school, "7B");
  await expectMeans(school, ["Bruno Lima: 3.8", "Carla Dias: 10.0"]);
  await school.getByLabel("not handed in counts as zero").check();
  await openClass(school, "8º C");
  await answerQuestion(part(school, "erase-group").first(), true);
  const second = await savedBy(part(school, "finish-here"));
  await expect(part(school, "finish-erases")).toContainText("Doubling · Class 7A · 3 receipts");
  await part(school, "not-yet").click();
  await expect(part(school, "file-state")).toContainText("in no teacher's file yet");
  await expectMeans(school, ["Davi: 10.0", "Eva: 7.5"]);
  await part(school, "finish-here").click();
  await part(school, "have-file").click();
  await expect(part(school, "file-news")).toContainText("has been erased");
  expect(await school.content()).not.toMatch(/Davi|Bruno/);
  await school.reload();
  await expectMeans(school, []);
  const left = [await storedLarge(school, "receipts"), await storedLarge(school, "marks")];
  expect([...left, await school.evaluate(() => localStorage.length)]).toEqual([undefined, undefined, 0]);

  // The third week, on the phone, which gets the files late and twice.
  await paste(
    phone,
    chat("Proof", (name) => (name === "Eva" ? WRONG : RIGHT)),
  );
  await expect(part(phone, "status")).toContainText("14 receipts");
  for (const [turn, file] of [second, first, second].entries())
    await openFile(phone, { ...file, name: `${turn}.json` });
  const workbooks = [];
  for (const className of Object.keys(CLASSES)) {
    await openClass(phone, className);
    workbooks.push(await savedBy(part(phone, "workbook")));
  }
  await expect(phone.locator("[data-results] > details[open] [data-part=title]")).toHaveText(["Proof"]);

  const sheet = sheetsOf(workbooks);
  const head = '"Name","1. Doubling","2. Why: a/b?","3. Proof","Mean"';
  expect(sheet("Marks-7A-Marks")).toEqual([head, '"Ana Sá",10,0,5,5', '"=1+1",7.5,0,5,4.2', '"Rui Lima",5,0,5,3.3']);
  expect(sheet("Marks-7B-Marks")).toEqual([head, '"Bruno Lima",7.5,0,5,4.2', '"Carla Dias",10,0,5,5']);
  expect(sheet("Marks-8º-C-Marks")).toEqual([
    '"Name","1. Doubling","2. Proof","Mean"',
    '"Davi",10,5,7.5',
    '"Eva",7.5,0,3.8',
  ]);
  expect(sheet("Marks-7B-1. Doubling")[1]).toBe(
    '"Bruno Lima","7B",1.5,2,1,0.5,"2^n-1","2^n-1",1,0,0,"It doubles.","It doubles.",1,0,0,7.5,',
  );
  expect(sheet("Marks-7B-2. Why a b")).toHaveLength(3);
});

test("35 written answers are marked on a phone by tap, and each feedback is one student's alone", async ({
  page,
  context,
  serve,
  site,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(`${await serve({ folder: site.folder })}en/results.html`);
  const numbers = Array.from({ length: 35 }, (_, index) => index + 1);
  const written = (number: number) => `Answer ${number}.\n${"It doubles. ".repeat(number * 4)}`;
  await paste(page, numbers.map((n) => receiptFor("7B", "Doubling", `Student ${n}`, RIGHT, written(n))).join("\n"));
  await page.getByRole("button", { name: "Mark question 2 (35 to go)" }).click();

  const dialog = page.locator("dialog");
  const place = await dialog.locator("[value=half]").boundingBox();
  for (const number of numbers) {
    await expect(part(page, "marking-student")).toHaveText(`Student ${number}`);
    await expect(part(page, "marking-student")).toBeInViewport({ ratio: 1 });
    if (number <= 2) await dialog.getByLabel("Comment").fill(`<b>Comment ${number}</b>`);
    if (number > 30) await part(page, "marking-page").evaluate((answer) => answer.scrollBy(0, 500));
    // Neighbours get different marks, since a second tap on one button so soon would be a double tap.
    await dialog.locator(`[value=${["right", "half", "wrong"][number % 3]}]`).click();
  }
  await expect(part(page, "marking-place")).toHaveText("35 of 35 · all marked");
  expect(await dialog.locator("[value=half]").boundingBox()).toEqual(place);
  expect((await new AxeBuilder({ page }).include("dialog").analyze()).violations).toEqual([]);
  await part(page, "marking-close").click();
  await expect(page.getByRole("button", { name: "Review question 2" })).toBeFocused();

  await page.reload();
  await expectMeans(
    page,
    numbers.map((number) => `Student ${number}: ${["10.0", "7.5", "5.0"][number % 3]}`),
  );
  await page.getByRole("button", { name: "Student 1", exact: true }).click();
  await part(page, "copy-feedback").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    "Student 1 · Doubling\nMark: 7.5 out of 10\n\n1. Formula\n✓ Right\n\n2. Why?\n½ Half right\n<b>Comment 1</b>",
  );
  await part(page, "next-student").click();
  await expect(part(page, "feedback")).toHaveValue(/^Student 2 .*Comment 2<\/b>$/s);
  expect((await new AxeBuilder({ page }).include("hanoi-results").analyze()).violations).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("a student who sends again is one row, and the teacher says which receipt counts and whose", async ({
  page,
  site,
}) => {
  await page.goto(site.url("en/results.html"));
  await paste(page, receiptFor("7B", "Doubling", "Ana", WRONG, "It doubles."));
  await page.getByRole("button", { name: "Ana", exact: true }).click();
  await page.locator("[data-results] [value=half]").click();
  await paste(page, receiptFor("7B", "Doubling", "ana", RIGHT, "It doubles."));
  await expectRows(page, ["Ana: 1.5"]);
  await part(page, "which").selectOption({ index: 0 });
  await expectMeans(page, ["Ana: 2.5"]);

  await paste(
    page,
    forgeReceipt([
      "Rui",
      "XJ3C",
      "Doubling",
      0,
      "1KZRNY",
      [
        ["/formula", RIGHT, 1, 0, 1],
        ["?Why?", "", 0, 0, 0],
      ],
      "7B",
    ]),
  );
  await expectMeans(page, ["Ana: 2.5", "Rui: 5.0"]);
  await page.getByLabel("after opening the solution").check();
  await expectMeans(page, ["Ana: 2.5", "Rui: 0.0"]);

  await enterList(page, "Ana\nRui\nRui");
  await expect(part(page, "missing")).toHaveText(/more than one student.*: Rui \(1\), Rui \(2\)\./);
  await page.getByRole("button", { name: "Rui (2)" }).click();
  await part(page, "which").selectOption({ index: 1 });
  await expectMeans(page, ["Ana: 2.5", "Rui: ", "Rui: 0.0"]);
  await expect(part(page, "missing")).toHaveText("1 is missing: Rui (1)");

  await enterList(page, "Ana\nRui Alves\nRui Braga");
  await page.getByLabel("Who is “Rui”?").selectOption("shared");
  await page.getByRole("button", { name: "Rui Braga" }).click();
  await part(page, "which").selectOption({ index: 1 });
  await expect(part(page, "missing")).toHaveText("1 is missing: Rui Alves");

  await page.goto(site.url("results.html"));
  expect((await savedBy(part(page, "csv"))).buffer.toString()).toMatch(/^Ana;7B;0,5;2;0;0,5;.*;2,5;/m);
});

test("a class that has a code for a name is renamed or joined to another, and keeps its marks", async ({
  page,
  site,
}) => {
  await page.goto(site.url("en/results.html"));
  await paste(page, receiptFor("7B", "Doubling", "Ana", RIGHT) + receiptFor("XJ3C", "Proof", "Ana", WRONG, "So."));
  await enterList(page, "1\tRita Sá\tAna\n2\tEva Reis\tRui");
  await part(page, "list-column").selectOption({ label: "Ana; Rui…" });
  await page.getByRole("button", { name: "Ana", exact: true }).click();
  await page.locator("[data-results] [value=right]").click();
  await part(page, "rename").getByRole("textbox").fill("7º B");
  expect(await answerQuestion(page.getByRole("button", { name: "Rename" }), true)).toContain("already a class 7B");
  await page.reload();
  await expect(part(page, "class-picker").locator("option")).toHaveText(["7º B"]);
  await expectMeans(page, ["Ana: 5.0", "Rui: "]);
  await expect(part(page, "title")).toHaveText(["Proof", "Doubling"]);

  await part(page, "class-details").locator("summary").click();
  expect(await answerQuestion(part(page, "erase-class"), true)).toContain("Class lists: 7º B");
  await expect(part(page, "for-class")).toBeHidden();
  expect((await backUp(page)).buffer.toString()).not.toMatch(/Ana|Rui|HANOI/);
});

test("a merge keeps a chat's order and what was decided under a class's old name, and names what it erases", async ({
  page: phone,
  browser,
  site,
}) => {
  const school = await (await browser.newContext()).newPage();
  for (const page of [phone, school]) await page.goto(site.url("en/results.html"));
  const [first, second] = [WRONG, RIGHT].map((formula) => receiptFor("7B", "Doubling", "Ana", formula));
  const proof = receiptFor("7B", "Proof", "Ana", RIGHT);
  await paste(school, proof + second);
  await expectMeans(school, ["Ana: 5.0"]);
  await part(school, "class-details").locator("summary").click();
  await part(school, "rename").getByRole("textbox").fill("Morning");
  await school.keyboard.press("Enter");

  await paste(phone, proof + first + second);
  await expectMeans(phone, ["Ana: 5.0"]);
  await part(school, "title").last().click();
  await answerQuestion(part(school, "erase-group").last(), true);
  await expect(part(school, "title")).toHaveText(["Doubling"]);
  await phone.getByLabel("not handed in counts as zero").check();
  await openFile(phone, await backUp(school));
  await expect(part(phone, "file-notes")).toContainText("erased here too: Proof · Class 7B · 1 receipt");
  await expect(part(phone, "class-picker").locator("option")).toHaveText(["Morning"]);
  await expectMeans(phone, ["Ana: 5.0"]);
  await expect(phone.getByLabel("not handed in counts as zero")).toBeChecked();
});

test("one list serves the builder and the results, and the file carries it with the set-up", async ({
  page,
  browser,
  serve,
}) => {
  const top = await serve();
  await page.goto(top + pagePath("results"));
  await part(page, "adding").locator("summary").click();
  await page.getByLabel("The new class's name").fill("7º B");
  await page.keyboard.press("Enter");
  await page.locator("[name=names]").fill("Turma\tNome\n7B\tAna Sá\n7B\tRui Reis");
  await expect(part(page, "names-read").locator("li")).toHaveText(["Ana Sá", "Rui Reis"]);

  await page.goto(`${top + pagePath("builder")}#problems=~1&q1=Why%3F&copies=30&seed=XJ3C&class=7b`);
  await expect(page.locator('[data-sheet="student"]')).toHaveText([/Ana Sá/, /Rui Reis/]);
  await page.locator("[name=title]").fill("Doubling");
  await part(page, "file-fold").locator("summary").click();
  const file = await backUp(page);

  const other = await (await browser.newContext()).newPage();
  await other.goto(top + pagePath("builder"));
  await part(other, "file-fold").locator("summary").click();
  await openFile(other, file);
  await expect(other.locator('[data-sheet="student"]')).toHaveText([/Doubling.*Ana Sá.*Why/s, /Rui Reis/]);
  await other.locator("[name=use][value=homework]").check();
  await expect(part(other, "message")).toHaveValue(/^Doubling · Class 7b · .*seed=XJ3C&class=7b/s);
});

test("version 1 of the teacher's file opens whole, and a cut or newer one changes nothing", async ({ page, site }) => {
  const text = readFileSync("tests/browser/teacher-file-1.json", "utf8");
  const file = (name: string, contents: string) => ({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });
  await page.goto(site.url("en/results.html"));
  await expect(part(page, "file-state")).toBeVisible();
  const newer = text.replace('"version": 1', '"version": 2');
  await part(page, "files").setInputFiles([file("cut.json", text.slice(0, -40)), file("newer.json", newer)]);
  await expect(part(page, "file-notes").locator("p")).toHaveText([/cut short or damaged/, /newer version/]);
  await expect(part(page, "for-class")).toBeHidden();

  await openFile(page, file("classes.json.txt", `\ufeff${text.replaceAll("\n", "\r\n")}`));
  await expect(part(page, "class-picker").locator("option")).toHaveText(["7º B"]);
  await expectMeans(page, ["Ana Sá: 2.5", "Bruno Lima: 5.0", "Caio Reis: 0.0"]);
  await page.getByRole("button", { name: "Ana Sá" }).click();
  await expect(part(page, "feedback")).toHaveValue(/Half right\nSay why it doubles\.$/);
  await expect(part(page, "file-state")).toContainText("All your work here is in");
  expect(JSON.parse((await backUp(page)).buffer.toString())).toMatchObject(JSON.parse(text));
});
