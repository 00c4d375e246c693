// The board on a slow phone: the processor slowed 4×, 15 discs and 30,000 moves of history.

import type { Page } from "@playwright/test";
import { towerMoves } from "../tests/browser/support/board";
import { builtSite, median, type Row, withBrowser } from "./measure";

const HISTORY = 30_000;
const MOVES_TAPPED = 30;

declare global {
  /** Milliseconds, noted inside the page. */
  var noted: { inputs: number[]; longTasks: number[] };
}

/** An input is timed from when the browser had it until the frame after it has been drawn. */
function startNoting(): void {
  noted = { inputs: [], longTasks: [] };
  const time = ({ timeStamp }: Event) =>
    requestAnimationFrame(() => {
      const afterFrame = new MessageChannel();
      afterFrame.port1.onmessage = () => noted.inputs.push(performance.now() - timeStamp);
      afterFrame.port2.postMessage(null);
    });
  for (const type of ["pointerdown", "pointerup"]) addEventListener(type, time, true);
  const observer = new PerformanceObserver((list) => noted.longTasks.push(...list.getEntries().map((e) => e.duration)));
  observer.observe({ type: "longtask" });
}

/** By the mouse alone, since Playwright's checks of an element would run on the slowed processor too. */
async function pointerAt(page: Page, selector: string): Promise<(across?: number) => Promise<void>> {
  const box = await page.locator(selector).first().boundingBox();
  if (!box) throw new Error(`${selector} is not shown`);
  return (across = 0.5) => page.mouse.move(box.x + box.width * across, box.y + box.height / 2);
}

export function boardRows(): Promise<Row[]> {
  return withBrowser(async (browser) => {
    const page = await browser.newPage({ viewport: { width: 412, height: 823 } });
    const moves = towerMoves(15);
    await page.addInitScript(() => Object.assign(globalThis, { noted: undefined }));
    await page.goto(`file://${builtSite()}/index.html#n=15&moves=${moves.slice(0, HISTORY).join("")}`);
    const reach = (count: number) => page.locator(`[data-move-count="${count}"]`).waitFor();
    await reach(HISTORY);
    const pegs = new Map<string, () => Promise<void>>();
    for (const name of "ABC") pegs.set(name, await pointerAt(page, `[data-peg="${name}"]`));
    const [solve, slider] = [await pointerAt(page, "[data-action=solve]"), await pointerAt(page, "[data-part=slider]")];
    await page.locator("[data-part=speed]").selectOption("4");
    const press = async () => {
      await page.mouse.down();
      await page.waitForTimeout(60);
      await page.mouse.up();
      await page.waitForTimeout(120);
    };
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.evaluate(startNoting);

    for (const name of moves.slice(HISTORY, HISTORY + MOVES_TAPPED).join("")) {
      await pegs.get(name)?.();
      await press();
    }
    await reach(HISTORY + MOVES_TAPPED);
    const inputs = await page.evaluate(() => noted.inputs);
    await page.evaluate(() => noted.longTasks.splice(0));

    await solve();
    await press();
    await page.waitForTimeout(5000);
    await press();
    await slider(0.95);
    await page.mouse.down();
    for (let step = 0; step < 60; step++) await slider(((step * 37) % 60) / 64 + 0.03);
    await page.mouse.up();
    await page.waitForTimeout(1000);
    const longTasks = await page.evaluate(() => noted.longTasks);

    const slowest = Math.max(...inputs);
    return [
      {
        what: "Board on a slow processor: input to next frame",
        target: "under 50 ms",
        measured: `slowest of ${inputs.length}: ${slowest.toFixed(0)} ms; median ${median(inputs).toFixed(0)} ms`,
        holds: slowest < 50,
      },
      {
        what: "The same: long tasks in auto-solve and seeking",
        target: "none",
        measured: longTasks.length ? `${longTasks.length}, the longest ${Math.max(...longTasks)} ms` : "none",
        holds: longTasks.length === 0,
      },
    ];
  });
}
