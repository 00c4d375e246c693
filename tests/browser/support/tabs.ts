// Runs one test in Chromium, Firefox and WebKit, through the little that their drivers have in common.

import { expect, type TestInfo } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { findProgram } from "./programs";
import { test } from "./webdriver";

export interface Tab {
  open(address: string): Promise<unknown>;
  evaluate(script: string): Promise<unknown>;
}

/** `errors` are the console errors that the test provokes. */
export function inEachBrowser(title: string, errors: RegExp[], run: (tab: Tab, info: TestInfo) => Promise<void>): void {
  test(`${title} in Chromium`, async ({ page, allowedErrors }) => {
    allowedErrors.push(...errors);
    await run({ open: (address) => page.goto(address), evaluate: (script) => page.evaluate(script) }, test.info());
  });

  test(`${title} in Firefox`, async () => {
    const executablePath = findProgram("firefox-esr", "firefox");
    await using browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 0 });
    const page = await browser.newPage();
    page.setDefaultTimeout(0);
    await run({ open: (address) => page.goto(address), evaluate: (script) => page.evaluate(script) }, test.info());
  });

  test(`${title} @webdriver`, async ({ driver }) => {
    const evaluate = (script: string) => driver.executeScript(`return ${script}`);
    await run({ open: (address) => driver.get(address), evaluate }, test.info());
  });
}

/** Waits for the element, and then evaluates `tail` on it, such as `.click()`. */
export async function onElement(tab: Tab, selector: string, tail = ".localName"): Promise<unknown> {
  const element = `document.querySelector(${JSON.stringify(selector)})`;
  await expect.poll(() => tab.evaluate(`${element} !== null`), { message: selector, timeout: 60_000 }).toBe(true);
  return tab.evaluate(element + tail);
}
