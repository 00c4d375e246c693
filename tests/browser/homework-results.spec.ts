// The teacher's page: receipts as they really arrive, and the format that they are pinned to.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { zipSync } from "fflate";
import { answerQuestion, expect, holdBack, part, stored, storedReceipts, unsavedNotice } from "./support";
import { answer, begin, expectRows, finish, forgeReceipt, problem, test } from "./support/homework";
import { enterList, openClass, paste } from "./support/results";

// Version 1 of the link and of the receipt. Neither may ever change.
const LINK = "homework.html#problems=problems/tower,problems/formula,~1&seed=7B&title=Dobro&q1=Por+qu%C3%AA%3F&v=1";
const ANA =
  "HANOI1[WyJBbmEgU8OhIiwiN0IiLCJEb2JybyIsMCwiM041UEhEIixbWyIvdG93ZXIiLCIzMSIsMiwwLDAsIjUiXSxbIi9mb3JtdWxhIiwiIiwwLDAsMF0sWyI/UG9yIHF1w6o/IiwiUG9ycXVlIGRvYnJhIPCfmYIiLDEsMCwwXV1d-a88afa15]";
const FINGERPRINT = "3N5PHD";

/** A receipt for the same assignment, with only the formula answered. */
function receiptOf(name: string, formula = "2^n-1", code = "7B", fingerprint = FINGERPRINT): string {
  const rows = [
    ["/tower", "", 0, 0, 0],
    ["/formula", formula, 1, 0, 0],
    ["?Por quê?", "", 0, 0, 0],
  ];
  return forgeReceipt([name, code, "Dobro", 0, fingerprint, rows]);
}

const wrapped = (text: string, width: number, start: string) =>
  text.replace(new RegExp(`.{1,${width}}`, "g"), `${start}$&\r\n`);

test("the same link and answers give the pinned receipt", async ({ page, site }) => {
  await page.goto(site.url(LINK));
  await begin(page, "Ana Sá");
  await answer(problem(page, "tower"), "5");
  await answer(problem(page, "tower"), "31");
  await expect(problem(page, "tower")).toHaveAttribute("data-state", "right");
  await page.locator(".own-question textarea").fill("Porque dobra 🙂");
  expect(await finish(page)).toBe(`Ana Sá · Turma 7B · Dobro\n${ANA}`);
});

test("receipts are found in every form of chat, and matched across case, accents and language", async ({
  page,
  site,
}) => {
  await page.goto(site.url("en/results.html"));
  const chat = [
    `25/12/2026 14:02 - Ana: Ana Sá · Turma 7B · Dobro\n${ANA}`,
    `\u200e[25/12/2026, 14:03:11] ~\u202fBia: *${receiptOf("Bia")}*`,
    `[14:05, 25/12/2026] +55 11 90000-0000: ${wrapped(receiptOf("Caio", "2n"), 7, "")}`,
    `12/25/26, 2:06\u202fPM - Davi: <Media omitted>\n${wrapped(receiptOf("Davi", "2^n-1", "7ºb"), 40, "> > ")}`,
    `12/25/26, 2:07\u202fPM - Bia: ${receiptOf("BÍA")} <This message was edited>`,
    `12/25/26, 2:08\u202fPM - Caio: ${receiptOf("caio")}`,
    forgeReceipt(["Eva", "8A", "", 1, "1KZRNY", [["/formula", "2^n-1", 1, 0, 0]]]),
  ];
  await paste(page, chat.join("\n"));
  await expectRows(page, ["Eva: 1"]);
  await expect(part(page, "title")).toHaveText(["Quiz"]);
  await openClass(page, "7B");
  await expectRows(page, ["Ana Sá: 1", "Bia: 1", "Caio: 1", "Davi: 1"]);
  await expect(page.locator("[data-results] [data-name] small")).toHaveText(["2 receipts"]);
  await expect(part(page, "rejected")).toBeHidden();
  await expect(part(page, "worst").first().locator("li").nth(0)).toHaveText(
    "1. Tower was wrong or blank for 3 of 4 students.",
  );

  await enterList(page, "Nº\tNome\n1\tana sa\n2 - BIA\n3\tFábio Reis\t9\n\nCaio");
  await expect(part(page, "missing").first().locator("p")).toHaveText([
    "1 is missing: Fábio Reis",
    "Not on the list: Davi",
  ]);

  await paste(page, "Good morning!");
  await expect(part(page, "status")).toContainText("no receipt");
  await expect(page.locator("[data-results] [data-name]")).toHaveCount(4);
});

test("a receipt that is cut, damaged, newer or for other problems is named and never scored", async ({
  page,
  serve,
  site,
}) => {
  await page.goto(`${await serve({ folder: site.folder })}en/results.html`);
  const chat = [
    `${receiptOf("Bia").slice(0, 90)}… Read more`,
    receiptOf("Caio").replace(/(.{80})./, "$1+"),
    receiptOf("Davi", "2^n-1", "7B", "OTHERS"),
    receiptOf("Eva").replace("HANOI1", "HANOI3"),
    receiptOf("Gil").slice(50),
    forgeReceipt(["Ivo", "7B", "", 0, FINGERPRINT, [["/tower", 7, "many"]]]),
    forgeReceipt(["Jade", "7B", "", 0, FINGERPRINT, [["/gone", "1", 1, 0, 0]]]),
    ANA,
  ];
  const expected = [
    /^Bia: .* cut/,
    /^Caio: .* damaged/,
    /^Davi: .* changed since/,
    /newer/,
    /^Name unreadable: .* cut/,
    /^Ivo: .* damaged/,
    /^Jade: .* changed since/,
  ];
  await paste(page, chat.join("\nSecret gossip\n"));
  await expectRows(page, ["Ana Sá: 1"]);
  await expect(part(page, "rejections").locator("li")).toHaveText(expected);

  await page.reload();
  await expectRows(page, ["Ana Sá: 1"]);
  await expect(part(page, "rejections").locator("li")).toHaveCount(expected.length);
  expect((await storedReceipts(page)).join()).not.toContain("gossip");

  expect(await answerQuestion(part(page, "erase-rejected"), true)).toContain("Cut or damaged · 5 receipts");
  await expect(part(page, "rejected")).toBeHidden();
  expect(await storedReceipts(page)).toEqual([ANA]);
});

test("pasting only adds, and no edit of the box harms a receipt", async ({ page, context, serve, site }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(`${await serve({ folder: site.folder })}en/results.html`);
  const box = page.locator("[data-receipts]");
  const pasteByKeys = async (text: string) => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await box.press("Control+V");
  };
  await pasteByKeys(ANA);
  await expectRows(page, ["Ana Sá: 1"]);
  await box.press("Backspace");
  await page.reload();
  await box.press("Control+A");
  await pasteByKeys(receiptOf("Bia", "2^n-1", "8A"));
  await expectRows(page, ["Bia: 1"]);
  await expect(part(page, "status")).toHaveText("1 new receipt. 2 receipts marked.");
  await expect(box).toBeEmpty();

  // A chat program may cut a long message in two.
  await pasteByKeys(receiptOf("Caio").slice(0, 90));
  await expect(part(page, "rejections")).toHaveText(/^Caio: .* cut/);
  await box.evaluate((field: HTMLTextAreaElement) => field.setSelectionRange(30, 35));
  await pasteByKeys(receiptOf("Caio").slice(90));
  await expectRows(page, ["Ana Sá: 1", "Caio: 1"]);
  await expect(part(page, "rejected")).toBeHidden();

  await pasteByKeys(receiptOf("Davi").slice(0, 90));
  await expect(part(page, "rejections")).toHaveText(/^Davi: .* cut/);
  await box.press("Backspace");
  await page.reload();
  await expect(part(page, "rejections").locator("li")).toHaveText([/^Davi: .* cut/]);
  await pasteByKeys(receiptOf("Davi"));
  await expect(part(page, "status")).toHaveText("1 new receipt. 4 receipts marked.");
  await expect(part(page, "rejected")).toBeHidden();
});

test("two tabs follow each other, from disk too", async ({ page, context, serve, site }) => {
  const other = await context.newPage();
  for (const address of [`${await serve({ folder: site.folder })}en/results.html`, site.url("en/results.html")]) {
    for (const tab of [page, other]) await tab.goto(address);
    await Promise.all([paste(page, ANA), paste(other, receiptOf("Bia"))]);
    for (const tab of [page, other]) await expectRows(tab, ["Ana Sá: 1", "Bia: 1"]);
    await page.getByRole("button", { name: "Ana Sá" }).click();
    await page.locator("[data-results] button[value=right]").click();
    await expectRows(other, ["Ana Sá: 2", "Bia: 1"]);
    await answerQuestion(part(other, "erase"), true);
    await expectRows(page, []);
  }
});

test("Erase names all that it will remove, with another edition's work", async ({ page, serve, site }) => {
  await page.goto(`${await serve({ folder: site.folder })}en/results.html`);
  await paste(page, [ANA, receiptOf("Bia", "2^n-1", "8A"), receiptOf("Caio", "1", "9C", "OTHERS")].join("\n"));
  await openClass(page, "7B");
  await page.getByRole("button", { name: "Ana Sá" }).click();
  await page.locator("[data-results] button[value=right]").click();
  await enterList(page, "Ana Sá");
  const listed = (question: string) => question.match(/(?<=• ).*/g);
  const question = await answerQuestion(part(page, "erase"), false);
  expect(question).toContain("any other edition of this site");
  expect(listed(question)).toEqual([
    "1 mark that you gave",
    "Class lists: 7B",
    ...["7B", "8A", "9C"].map((code) => `Dobro · Class ${code} · 1 receipt`),
  ]);

  const one = await answerQuestion(part(page, "erase-group").first(), true);
  expect(listed(one)).toEqual(["1 mark that you gave", "Dobro · Class 7B · 1 receipt"]);
  await expectRows(page, []);
  await expect(page.locator("[name=names]")).toHaveValue("Ana Sá");
  await openClass(page, "8A");
  await expectRows(page, ["Bia: 1"]);

  await answerQuestion(part(page, "erase"), true);
  await expectRows(page, []);
  expect([await stored(page, "classes"), await storedReceipts(page)]).toEqual([null, []]);
});

test("a term's long receipts, twice what localStorage holds, are all there after a reload", async ({
  page,
  serve,
  site,
}) => {
  await page.goto(`${await serve({ folder: site.folder })}en/results.html`);
  const rows = Array.from({ length: 3 }, (_, index) => [`?Why ${index}?`, "so ".repeat(600), 1, 0, 0]);
  const receipt = (index: number) =>
    forgeReceipt([
      `Aluno ${index}`,
      "7B",
      "",
      0,
      FINGERPRINT,
      [["/tower", "", 0, 0, 0], ["/formula", "", 0, 0, 0], ...rows],
    ]);
  const chat = Array.from({ length: 1700 }, (_, index) => receipt(index)).join("\n");
  expect(chat.length).toBeGreaterThan(10 * 2 ** 20);
  await part(page, "files").setInputFiles({ name: "chat.txt", mimeType: "text/plain", buffer: Buffer.from(chat) });
  await expect(part(page, "status")).toContainText("1,700 new receipts", { timeout: 100_000 });
  await page.reload();
  await expect(part(page, "status")).toHaveText("1,700 receipts marked.", { timeout: 100_000 });
  await expect(unsavedNotice(page)).toHaveCount(0);
});

test("files are read as phones and Notepad save them", async ({ page, site }) => {
  await page.goto(site.url("en/results.html"));
  await paste(page, ANA);
  await expectRows(page, ["Ana Sá: 1"]);
  const file = (name: string, buffer: Buffer) => ({ name, buffer, mimeType: "application/octet-stream" });
  await part(page, "files").setInputFiles([
    file("chat.zip", Buffer.from(zipSync({ "_chat.txt": Buffer.from(receiptOf("Bia")), "a.jpg": Buffer.alloc(9) }))),
    file("caio.txt", Buffer.from(`\ufeff${receiptOf("Caio")}\r\n`, "utf16le")),
    file(
      "no-ending",
      Buffer.from(
        zipSync({
          "a.html": Buffer.from(`<p>${receiptOf("Eva").replace(/.{30}/g, "$&<wbr>")}`),
          "b.csv": Buffer.from(`"Gil","${receiptOf("Gil")}"`),
        }),
      ),
    ),
    file("photo.jpg", Buffer.from([0xff, 0xd8, 0xff])),
    file("broken.zip", Buffer.from("PK")),
  ]);
  await expectRows(page, ["Ana Sá: 1", "Bia: 1", "Caio: 1", "Eva: 1", "Gil: 1"]);
  await expect(part(page, "file-notes").locator("p")).toHaveText([
    "1 file in chat.zip is not text, and was skipped: a.jpg",
    /no receipt in photo/,
    /broken.zip could not/,
  ]);

  await drop(page, receiptOf("Davi"));
  await expectRows(page, ["Ana Sá: 1", "Bia: 1", "Caio: 1", "Davi: 1", "Eva: 1", "Gil: 1"]);
});

function drop(page: Page, text: string) {
  return page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "chat.txt"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, text);
}

test("a file that is dropped before the problems have come is read when they do", async ({ page, site }) => {
  const arrive = await holdBack(page, "**/problem-bank.*.js");
  await page.goto(site.url("en/results.html"), { waitUntil: "domcontentloaded" });
  await drop(page, receiptOf("Davi"));
  arrive();
  await expectRows(page, ["Davi: 1"]);
});

test("the spreadsheet suits the page's language, and names stay text", async ({ page, site }) => {
  for (const [folder, separator, heading] of [
    ["", ";", "Nome;Turma;Acertos"],
    ["en/", ",", "Name,Class,Right"],
  ]) {
    await page.goto(site.url(`${folder}results.html`));
    await paste(page, receiptOf("=1+1", "1/2") + receiptOf('Zé "Z", Jr; II'));
    await enterList(page, "Bia");
    const [download] = await Promise.all([page.waitForEvent("download"), part(page, "csv").click()]);
    const lines = readFileSync(await download.path(), "utf8").split("\r\n");

    expect(download.suggestedFilename()).toBe("Dobro-7B.csv");
    expect(lines[0]).toMatch(new RegExp(`^\ufeff${heading}`));
    expect(lines[1].split(separator).slice(0, 13)).toEqual([
      "'=1+1",
      "7B",
      "0",
      "3",
      "0",
      "0",
      "0",
      "",
      "",
      "0",
      "0",
      "0",
      "'1/2",
    ]);
    expect(lines[2]).toContain(['"Zé ""Z"", Jr; II"', "7B", "1"].join(separator));
    expect(lines[3].split(separator).filter(Boolean)).toEqual(["Bia", "7B"]);
  }
});

test("a school's 500 receipts are marked, and more than the limit are refused", async ({ page, site }) => {
  await page.goto(site.url("en/results.html"));
  const chat = (count: number) => Array.from({ length: count }, (_, index) => receiptOf(`Aluno ${index}`)).join("\n");
  await paste(page, chat(500));
  await expect(page.locator('[data-name][data-right="1"]')).toHaveCount(500);
  await paste(page, chat(2001));
  await expect(part(page, "status")).toContainText("more than 2,000 receipts");
  await expect(page.locator("[data-results] [data-name]")).toHaveCount(500);
});
