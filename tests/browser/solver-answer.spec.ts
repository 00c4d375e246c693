// The solver's answer is to the problem as it now stands, or there is none.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, pageUrl, part, test } from "./support";

const field = (page: Page, end: "start" | "goal") => part(page, end).locator("input");

async function savedLines(page: Page): Promise<string[]> {
  const saving = page.waitForEvent("download");
  await part(page, "save").click();
  return readFileSync(await (await saving).path(), "utf8").split("\r\n");
}

test("nothing is shown or saved while a new problem is worked out", async ({ page }) => {
  await page.goto(pageUrl("solver", "en", "#n=10"));
  await expect(part(page, "summary")).toContainText("1,023 moves");
  // In one task, so that the search cannot have ended.
  const meanwhile = await part(page, "variant").evaluate((rules: HTMLSelectElement) => {
    rules.value = "four-pegs";
    rules.dispatchEvent(new Event("change"));
    const shows = (name: string) => document.querySelector(name)?.checkVisibility({ visibilityProperty: true });
    return [shows("[data-part=summary]"), shows("[data-moves]"), !document.querySelector("[data-part=save]:disabled")];
  });
  expect(meanwhile).toEqual([false, false, false]);
  expect(await savedLines(page)).toHaveLength(1 + 49 + 1);
});

test("a typed position outlasts a change of rules that allow it", async ({ page }) => {
  await page.goto(pageUrl("solver"));
  await field(page, "start").fill("CABBA");
  await part(page, "variant").selectOption("four-pegs");
  await expect(part(page, "summary")).toContainText("from CABBA to DDDDD");
  await field(page, "goal").fill("ABCAB");
  await part(page, "variant").selectOption("ring");
  await expect(part(page, "summary")).toContainText("from CABBA to ABCAB");

  await field(page, "start").fill("DABBA");
  await part(page, "variant").selectOption("four-pegs");
  await expect(part(page, "summary")).toContainText("from DABBA to ABCAB");
  await part(page, "variant").selectOption("classic");
  await expect(part(page, "summary")).toContainText("from AAAAA to ABCAB");
});

test("a link's fault is in view on a phone, and no answer stands in for its own", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  for (const [fragment, words] of [
    ["#from=XYZ", "Disc 1 is on “X”"],
    ["#from=AAA&to=CC", "3 at the start, 2 in the goal"],
    ["#n=99", "does not have"],
    ["#variant=<b>", "does not have"],
  ]) {
    await page.goto(pageUrl("solver", "en", fragment));
    await expect(page.locator(".tool-fault", { hasText: words })).toBeInViewport();
    await expect(part(page, "summary")).toBeHidden();
  }
  await field(page, "start").fill("BBA");
  await expect(part(page, "summary")).toContainText("from BBA to CCC");
});

test("numbers with no slashes are told of slashes", async ({ page }) => {
  await page.goto(pageUrl("solver"));
  await field(page, "start").fill("3 2 1");
  await expect(part(page, "start").getByRole("status")).toContainText("put a slash between");
});

test("the Portuguese CSV has semicolons, and names a disc's colour", async ({ page }) => {
  await page.goto(pageUrl("solver", "pt", "#variant=two-colours&n=2"));
  const [header, first] = await savedLines(page);
  expect(header).toBe("jogada;disco;de;para");
  expect(first).toMatch(/^1;[^;]*(azul|vermelho)[^;]*;[AB];[ABC]$/);
});
