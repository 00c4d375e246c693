// The board on a slow phone: the processor slowed 4×, 15 discs and 30,000 moves of history.

import type { Browser } from "@playwright/test";
import { peg, towerMoves } from "../tests/browser/support/board";
import { pageUrl } from "../tests/browser/support/site";
import { median, percentile, type Row, withBrowser } from "./measure";

const HISTORY = 30_000;
const PLAYED = 30;
const ROUNDS = 3;
const MOST_MILLISECONDS = 50;

declare global {
  /** In milliseconds, measured inside the page. */
  var inputTimes: number[];
}

/** An input is timed from when the browser received it until the next frame has been drawn. */
function startTiming(): void {
  globalThis.inputTimes = [];
  const time = ({ timeStamp }: Event) =>
    requestAnimationFrame(() => {
      const afterFrame = new MessageChannel();
      afterFrame.port1.onmessage = () => inputTimes.push(performance.now() - timeStamp);
      afterFrame.port2.postMessage(null);
    });
  for (const type of ["pointermove", "pointerdown", "pointerup"]) addEventListener(type, time, true);
}

async function boardRound(browser: Browser): Promise<number[]> {
  const moves = towerMoves(15);
  const page = await browser.newPage({ viewport: { width: 412, height: 823 } });
  await page.goto(pageUrl("index", "pt", `#n=15&moves=${moves.slice(0, HISTORY).join("")}`));
  const boardAt = (count: number) => page.locator(`[data-board][data-move-count="${count}"]`);
  // The pegs are located first, since Playwright's checks of an element would run on the slowed processor too.
  const boxes = await Promise.all([..."ABC"].map((name) => peg(boardAt(HISTORY), name).boundingBox()));
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.evaluate(startTiming);
  for (const name of moves.slice(HISTORY, HISTORY + PLAYED).join("")) {
    const box = boxes["ABC".indexOf(name)];
    if (!box) throw new Error(`peg ${name} is not shown`);
    // The pauses keep an input from being queued behind the one before.
    await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
    await page.waitForTimeout(60);
    await page.mouse.down();
    await page.waitForTimeout(60);
    await page.mouse.up();
    await page.waitForTimeout(100);
  }
  await boardAt(HISTORY + PLAYED).waitFor();
  return page.evaluate(() => inputTimes).finally(() => page.close());
}

export function boardRows(): Promise<Row[]> {
  return withBrowser(async (browser) => {
    const times = [];
    for (let round = 0; round < ROUNDS; round++) times.push(...(await boardRound(browser)));
    const slow = percentile(times, 95);
    return [
      {
        what: "Input to next frame, processor slowed 4×, 95th percentile",
        limit: `at most ${MOST_MILLISECONDS} ms`,
        measured: `${slow.toFixed(0)} ms (median ${median(times).toFixed(0)} ms)`,
        holds: slow <= MOST_MILLISECONDS,
      },
    ];
  });
}
