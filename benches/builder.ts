// The builder on a slow computer: the processor slowed 4×, and a different sheet for each of 105 students.

import type { Browser } from "@playwright/test";
import { pageUrl } from "../tests/browser/support/site";
import { median, type Row, withBrowser } from "./measure";

const COPIES = 105;
/** Its problems have versions enough for every sheet to differ. */
const SELECTION = "Rules and patterns";
const ROUNDS = 5;

declare global {
  /** In milliseconds, measured inside the page. */
  var making: Promise<number>;
}

/** From when the browser had the press until the sheets and their key can be printed, and a frame has been drawn. */
function startTiming(): void {
  const builder = document.querySelector("hanoi-builder") as HTMLElement;
  const time = async ({ timeStamp }: Event) => {
    do await new Promise(requestAnimationFrame);
    while (builder.hasAttribute("data-stale") || !builder.querySelector("[data-sheet=key]"));
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - timeStamp;
  };
  globalThis.making = new Promise<Event>((resolve) => addEventListener("pointerup", resolve, true)).then(time);
}

async function builderRound(browser: Browser): Promise<number> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(pageUrl("builder", "en", `#copies=${COPIES}&seed=7B`));
  await page.locator("hanoi-builder[data-widget=ready]").waitFor();
  await page.getByRole("button", { name: SELECTION }).hover();
  await page.evaluate(startTiming);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.mouse.down();
  await page.mouse.up();
  const milliseconds = await page.evaluate(() => making);

  const questionsOf = (sheet: Element) => [...sheet.querySelectorAll(".question")].map((one) => one.innerHTML).join();
  const sheets = await Promise.all((await page.$$("[data-sheet=student]")).map((sheet) => sheet.evaluate(questionsOf)));
  const different = new Set(sheets).size;
  if (different !== COPIES) throw new Error(`the builder made ${different} different sheets, not ${COPIES}`);
  await page.close();
  return milliseconds;
}

export function builderRows(): Promise<Row[]> {
  return withBrowser(async (browser) => {
    const rounds = [];
    for (let round = 0; round < ROUNDS; round++) rounds.push(await builderRound(browser));
    const seconds = median(rounds) / 1000;
    return [
      {
        what: `${COPIES} different sheets in the builder, processor slowed 4×`,
        limit: "at most 3 s",
        measured: `${seconds.toFixed(2)} s`,
        holds: seconds <= 3,
      },
    ];
  });
}
