// A teacher's whole term: six classes of 40 students, with 20 assignments each.

import type { Browser, Page } from "@playwright/test";
import { begin, fieldsOf, finish, forgeReceipt } from "../tests/browser/support/homework";
import { paste } from "../tests/browser/support/results";
import { pageUrl } from "../tests/browser/support/site";
import { median, type Row, withBrowser } from "./measure";

const CLASSES = ["6A", "6B", "7A", "7B", "8A", "8B"];
const [STUDENTS, ASSIGNMENTS] = [40, 20];
const PROBLEMS = ["allowed-move", "draw-next", "spot-the-slip", "finish-the-game", "next-in-table", "first-move"];

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index + 1);

/** One student's receipt, for the others to be made from. */
async function firstReceipt(page: Page): Promise<string> {
  const keys = PROBLEMS.map((name) => `problems/${name}`);
  await page.goto(pageUrl("homework", "en", `#problems=${keys},~1&q1=Why%3F`));
  await begin(page, "Ana");
  return finish(page);
}

async function storeTerm(page: Page): Promise<void> {
  const [, , , mode, fingerprint, rows] = fieldsOf(await firstReceipt(page));
  await page.goto(pageUrl("results", "en"));
  for (const [index, className] of CLASSES.entries()) {
    const receipts = upTo(ASSIGNMENTS).flatMap((week) =>
      upTo(STUDENTS).map((student) => {
        const written = `Each disc doubles the moves, and adds one. I tried ${student + week} discs.`;
        const answers = rows.map(([key]) => [key, key === "?Why?" ? written : `${student + week}`, 1, 0, 0]);
        return forgeReceipt([`Student ${student}`, `W${week}`, `Week ${week}`, mode, fingerprint, answers, className]);
      }),
    );
    await paste(page, receipts.join("\n"));
    const total = ((index + 1) * receipts.length).toLocaleString("en");
    await page.locator("[data-part=status]", { hasText: total }).waitFor();
  }
}

/** Milliseconds from the start of the page's loading until its register has been drawn. */
async function untilDrawn(): Promise<number> {
  while (!document.querySelector("[data-register] [data-name]")) await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now();
}

async function openingSeconds(browser: Browser): Promise<number> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await storeTerm(page);
  const times = [];
  for (const className of CLASSES) {
    await page.goto("about:blank");
    await page.goto(pageUrl("results", "en", `#class=${className}`), { waitUntil: "commit" });
    times.push(await page.evaluate(untilDrawn));
    const marks = await page.locator("[data-register] tbody td").count();
    if (marks !== STUDENTS * (ASSIGNMENTS + 1)) throw new Error(`the register of ${className} has ${marks} marks`);
  }
  return median(times) / 1000;
}

export async function registerRows(): Promise<Row[]> {
  const seconds = await withBrowser(openingSeconds);
  return [
    {
      what: `Opening one of ${CLASSES.length} classes of ${STUDENTS}, with ${ASSIGNMENTS} assignments each`,
      limit: "about 1 s",
      measured: `${seconds.toFixed(2)} s`,
      holds: seconds < 1.5,
    },
  ];
}
