// What the specs of the teacher's page share.

import { readFileSync } from "node:fs";
import { expect, type Locator, type Page } from "@playwright/test";
import { forgeReceipt } from "./homework";

/** All at once, as a real paste is. `fill` inserts a line at a time. */
export async function paste(page: Page, text: string): Promise<void> {
  await expect(page.locator("hanoi-results")).toHaveAttribute("data-widget", "ready");
  await page.locator("[data-receipts]").evaluate((field: HTMLTextAreaElement, value) => {
    field.value = value;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }, text);
}

/** A receipt for the test site's formula and a question of the teacher's. Every class has the same code. */
export function receiptFor(className: string, title: string, name: string, formula: string, written = ""): string {
  const rows = [
    ["/formula", formula, 1, 0, 0],
    ["?Why?", written, written ? 1 : 0, 0, 0],
  ];
  return forgeReceipt([name, "XJ3C", title, 0, "1KZRNY", rows, className]);
}

export async function openClass(page: Page, name: string): Promise<void> {
  await page.locator("[data-part=class-picker]").selectOption({ label: name });
}

export async function enterList(page: Page, list: string): Promise<void> {
  await expect(page.locator("[data-part=for-class]")).toBeVisible();
  await page.locator("[data-part=class-details]").evaluate((fold: HTMLDetailsElement) => (fold.open = true));
  await page.locator("[name=names]").fill(list);
}

/** Each row of the register, as `name: mean`. */
export async function expectMeans(page: Page, rows: string[]): Promise<void> {
  const read = () =>
    page
      .locator("[data-register] [data-name]")
      .evaluateAll((all) => all.map(({ dataset }) => `${dataset.name}: ${dataset.mark}`));
  await expect.poll(read).toEqual(rows);
}

export interface Saved {
  name: string;
  mimeType: string;
  buffer: Buffer;
}

/** The file that pressing `button` downloads, in the form that a file picker takes. */
export async function savedBy(button: Locator): Promise<Saved> {
  const [download] = await Promise.all([button.page().waitForEvent("download"), button.click()]);
  const buffer = readFileSync(await download.path());
  return { name: download.suggestedFilename(), mimeType: "application/octet-stream", buffer };
}

export function backUp(page: Page): Promise<Saved> {
  return savedBy(page.locator("[data-action=backup]"));
}

export async function openFile(page: Page, file: Saved): Promise<void> {
  await expect(page.locator("[data-widget=loading]")).toHaveCount(0);
  await page.locator("input[type=file]").setInputFiles(file);
  await expect(page.getByText(`in ${file.name} has been merged`)).toBeVisible();
}
