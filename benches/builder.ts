// The builder on a slow computer: the processor slowed 4×, and a different sheet for each of 105 students.

import type { Browser } from "@playwright/test";
import { builtSite, median, type Row, withBrowser } from "./measure";

const COPIES = 105;
/** Its problems have versions enough for every sheet to differ. */
const SELECTION = "Rules and patterns";
const ROUNDS = 7;

interface Round {
  milliseconds: number;
  longestTask: number;
}

declare global {
  /** Timed inside the page. */
  var making: Promise<Round>;
}

/** From when the browser had the press until the sheets and their key can be printed, and a frame has been drawn. */
function startTiming(): void {
  const builder = document.querySelector("hanoi-builder") as HTMLElement;
  const tasks = [0];
  new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration))).observe({
    type: "longtask",
  });
  const time = async ({ timeStamp }: Event) => {
    do await new Promise(requestAnimationFrame);
    while (builder.hasAttribute("data-stale") || !builder.querySelector("[data-sheet=key]"));
    await new Promise((resolve) => setTimeout(resolve));
    const milliseconds = performance.now() - timeStamp;
    // A long task is reported a little after it ends.
    await new Promise((resolve) => setTimeout(resolve, 500));
    return { milliseconds, longestTask: Math.max(...tasks) };
  };
  globalThis.making = new Promise<Event>((resolve) => addEventListener("pointerup", resolve, true)).then(time);
}

async function builderRound(browser: Browser): Promise<Round> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(`file://${builtSite()}/en/builder.html#copies=${COPIES}&seed=7B`);
  await page.locator("[data-chosen-count]:not(:empty)").waitFor();
  await page.getByRole("button", { name: SELECTION }).hover();
  await page.evaluate(startTiming);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.mouse.down();
  await page.mouse.up();
  const round = await page.evaluate(() => making);

  const questionsOf = (sheet: Element) => [...sheet.querySelectorAll(".question")].map((one) => one.innerHTML).join();
  const sheets = await Promise.all((await page.$$("[data-sheet=student]")).map((sheet) => sheet.evaluate(questionsOf)));
  const different = new Set(sheets).size;
  if (different !== COPIES) throw new Error(`the builder made ${different} different sheets, not ${COPIES}`);
  await page.close();
  return round;
}

export function builderRows(): Promise<Row[]> {
  return withBrowser(async (browser) => {
    const rounds = [];
    for (let round = 0; round < ROUNDS; round++) rounds.push(await builderRound(browser));
    const seconds = median(rounds.map((round) => round.milliseconds)) / 1000;
    const longest = median(rounds.map((round) => round.longestTask));
    return [
      {
        what: `Builder on a slow processor: ${COPIES} different sheets ready to print`,
        target: "at most 3 s",
        measured: `${seconds.toFixed(2)} s`,
        holds: seconds <= 3,
      },
      {
        what: "Builder: the longest task meanwhile",
        target: "under 200 ms",
        measured: longest > 0 ? `${longest} ms` : "under 50 ms",
        holds: longest < 200,
      },
    ];
  });
}
