// On the real site: from the builder, through several students, to the table and the spreadsheet.

import { readFileSync } from "node:fs";
import jsQR from "jsqr";
import { expect, pagePath, pageUrl, part, test } from "./support";
import { answer, begin, expectRows, finish, problem } from "./support/homework";

const TEN = [
  "one-more",
  "find-the-formula",
  "against-the-clock",
  "busiest-disc",
  "count-positions",
  "count-the-calls",
  "digits-of-the-count",
  "faster-computer",
  "last-digit",
  "finish-the-game",
];
const SELECTION = `#use=homework&problems=${TEN.map((name) => `problems/${name}`)}&seed=7B&title=Doubling`;

test("three students, in two languages, come back as a table and a CSV file", async ({ page, serve }) => {
  const top = await serve();
  await page.goto(top + pagePath("builder") + SELECTION);
  await expect(part(page, "link")).toHaveValue(/title=Doubling/);
  const link = await part(page, "link").inputValue();
  const { pixels, size } = await page.locator("hanoi-handout svg").evaluate((picture: SVGSVGElement) => {
    const size = 4 * picture.viewBox.baseVal.width;
    const canvas = new OffscreenCanvas(size, size).getContext("2d");
    canvas.fillStyle = "white";
    canvas.fillRect(0, 0, size, size);
    canvas.fillStyle = "black";
    canvas.scale(4, 4);
    canvas.fill(new Path2D(picture.firstElementChild.getAttribute("d")));
    return {
      pixels: btoa(
        Array.from(canvas.getImageData(0, 0, size, size).data, (byte) => String.fromCharCode(byte)).join(""),
      ),
      size,
    };
  });
  expect(jsQR(new Uint8ClampedArray(Buffer.from(pixels, "base64")), size, size)?.data).toBe(link);

  const receipts = [];
  await page.goto(link);
  for (const [name, formula] of [
    ["Ana", "2^n-1"],
    ["Bia", "2n+1"],
    ["Caio", "2ⁿ − 1"],
  ]) {
    if (name === "Caio") await page.locator("a[hreflang]").click();
    await begin(page, name);
    const discs = (await problem(page, "one-more").innerText()).match(/(\d+) disc/)?.[1];
    await answer(problem(page, "one-more"), `${2 ** (Number(discs) + 1) - 1}`);
    await answer(problem(page, "find-the-formula"), formula);
    receipts.push(await finish(page));
  }
  // WhatsApp takes far more, and Telegram 4,096.
  expect(receipts[0].length).toBeLessThan(700);

  await page.goto(top + pagePath("results", "pt"));
  await page.locator("[data-receipts]").fill(receipts.map((text) => `25/12/2026 14:02 - Aluno: ${text}`).join("\n"));
  await expectRows(page, ["Ana: 2", "Bia: 1", "Caio: 2"]);
  await expect(page.locator("[data-results] > details")).toHaveCount(1);
  const [download] = await Promise.all([page.waitForEvent("download"), part(page, "csv").click()]);
  expect(readFileSync(await download.path(), "utf8")).toContain("\r\nBia;7B;1;10;1;0;0;");
});

test("from disk, the builder says how to hand homework out, and follows the choice of quiz", async ({ page }) => {
  await page.goto(pageUrl("builder", "en", SELECTION));
  await expect(part(page, "offline")).toContainText("Students cannot open a link to this computer");
  await expect(part(page, "code")).toBeHidden();
  await page.getByLabel("Only at the end").check();
  await expect(part(page, "link")).toHaveValue(/^#ends=v&problems=.*mode=quiz/);

  await part(page, "try").click();
  await expect(part(page, "facts")).toHaveText("Class 7B · 10 questions · Checked at the end");
});
