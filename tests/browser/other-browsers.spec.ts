// The main uses of the site in WebKit or Firefox 115. support/webdriver.ts says which.

import { execFileSync } from "node:child_process";
import { writeFile } from "node:fs/promises";
import type { WebDriver } from "selenium-webdriver";
import { documentedPolicy, expect, pagePath, pageUrl, towerMoves } from "./support";
import { click, countShown, OLD_FIREFOX, test, waitFor } from "./support/webdriver";

async function winThreeDiscs(driver: WebDriver): Promise<void> {
  await waitFor(driver, "[data-position=AAA]");
  expect((await (await waitFor(driver, "[data-peg=A]")).getRect()).height).toBeGreaterThan(100);
  for (const peg of towerMoves(3).join("")) await click(driver, `[data-peg=${peg}]`);
  await waitFor(driver, "[data-position=CCC][data-move-count='7']");
}

async function printedText(driver: WebDriver): Promise<string> {
  const pdf: unknown = await driver.printPage({} as Parameters<WebDriver["printPage"]>[0]);
  return execFileSync("pdftotext", ["-", "-"], { input: Buffer.from(String(pdf), "base64") }).toString();
}

test("a game is won from disk @webdriver", async ({ driver }) => {
  await driver.get(pageUrl("index", "pt"));
  await winThreeDiscs(driver);
  expect(await (await waitFor(driver, "[data-part=verdict]")).getAttribute("textContent")).toContain("Perfeito");
});

test("a class set keeps its key from the students @webdriver", async ({ driver }) => {
  await driver.get(pageUrl("worksheet", "en", "#copies=3&seed=7B"));
  await waitFor(driver, "[data-sheet=student]:nth-child(3)");
  expect(await countShown(driver, "[data-sheet=student]")).toBe(3);
  expect(await countShown(driver, "[data-sheet=key], .without-script")).toBe(0);
  // WebKit's driver cannot print.
  if (OLD_FIREFOX) {
    const text = await printedText(driver);
    expect(text.match(/\f/g)).toHaveLength(3);
    expect(text).not.toMatch(/Answer key|What to print/);
  }

  await click(driver, "input[value=key]");
  expect(await countShown(driver, "[data-sheet=student]")).toBe(0);
  expect(await countShown(driver, "[data-sheet=key]")).toBe(2);
});

test("maths is set in its own font, with raised exponents @webdriver", async ({ driver }) => {
  await driver.get(pageUrl("formula"));
  const [fonts, rise] = await driver.executeScript<number[]>(async () => {
    const loaded = await document.fonts.load("1em 'Hanoi Maths'");
    const [base, exponent] = [...document.querySelectorAll("msup > *")].map((part) => part.getBoundingClientRect());
    return [loaded.length, base.bottom - exponent.bottom];
  });
  expect(fonts).toBe(1);
  expect(rise).toBeGreaterThan(2);
});

test("the sandboxed embed plays under the documented policy @webdriver", async ({ driver, serve }, info) => {
  const headers: Record<string, string> = {};
  const site = await serve({ headers });
  headers["content-security-policy"] = documentedPolicy(site);
  await driver.get(site + pagePath("teachers"));
  const snippet = await (await waitFor(driver, "hanoi-embed-form textarea")).getAttribute("value");
  expect(snippet).toContain('sandbox="allow-scripts');

  await writeFile(info.outputPath("index.html"), `<!DOCTYPE html>${snippet}`);
  await driver.get(await serve({ folder: info.outputPath() }));
  await driver.switchTo().frame(0);
  await winThreeDiscs(driver);
});

test("the tools and lessons answer @webdriver", async ({ driver }) => {
  await driver.get(pageUrl("calculator", "en", "#n=20&k=8"));
  await expect.poll(async () => (await waitFor(driver, "[data-part=count]")).getText()).toBe("1,048,575");

  await driver.get(pageUrl("solver", "en", "#from=BBA&to=CCC"));
  await expect.poll(async () => (await waitFor(driver, "[data-part=summary]")).getText()).toContain("4 moves");

  await driver.get(pageUrl("algorithm"));
  await waitFor(driver, "hanoi-recursion[data-widget=ready] [data-part=back][aria-disabled=true]");
  await waitFor(driver, ".recursion-code [aria-current]");
});
