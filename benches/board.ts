// The board on a slow phone: the processor slowed 4×, 15 discs and 30,000 moves of history.

import type { Browser, Page } from "@playwright/test";
import { towerMoves } from "../tests/browser/support/board";
import { builtSite, median, type Row, withBrowser } from "./measure";

const HISTORY = 30_000;
const MOVES = towerMoves(15);
/** A peg for each of 60 presses. */
const PRESSED = MOVES.slice(HISTORY, HISTORY + 30).join("");
const ROUNDS = 5;
const PHONE = { viewport: { width: 412, height: 823 } };
/** What the browser and the machine cost with no board at all. */
const BARE_PAGE = [..."ABC"].map((peg) => `<button data-peg=${peg} onpointerup="textContent++">0</button>`).join("");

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
  for (const type of ["pointermove", "pointerdown", "pointerup"]) addEventListener(type, time, true);
  const observer = new PerformanceObserver((list) => noted.longTasks.push(...list.getEntries().map((e) => e.duration)));
  observer.observe({ type: "longtask" });
}

/** By the mouse alone, since Playwright's checks of an element would run on the slowed processor too. */
async function pointerAt(page: Page, selector: string): Promise<(across?: number) => Promise<void>> {
  const box = await page.locator(selector).first().boundingBox();
  if (!box) throw new Error(`${selector} is not shown`);
  return (across = 0.5) => page.mouse.move(box.x + box.width * across, box.y + box.height / 2);
}

/** With a hand's pauses, so that each input is timed by itself and not queued behind the last. */
async function press(page: Page): Promise<void> {
  await page.waitForTimeout(60);
  await page.mouse.down();
  await page.waitForTimeout(60);
  await page.mouse.up();
  await page.waitForTimeout(100);
}

/** Slows the page's processor, presses the pegs, and gives the time of each input. */
async function playByHand(page: Page): Promise<number[]> {
  const pegs = new Map<string, () => Promise<void>>();
  for (const name of "ABC") pegs.set(name, await pointerAt(page, `[data-peg="${name}"]`));
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.evaluate(() => Object.assign(globalThis, { noted: undefined }));
  await page.evaluate(startNoting);
  for (const name of PRESSED) {
    await pegs.get(name)?.();
    await press(page);
  }
  return page.evaluate(() => noted.inputs);
}

async function bareRound(browser: Browser): Promise<number[]> {
  const page = await browser.newPage(PHONE);
  await page.setContent(BARE_PAGE);
  return playByHand(page).finally(() => page.close());
}

async function boardRound(browser: Browser): Promise<typeof noted> {
  const page = await browser.newPage(PHONE);
  await page.goto(`file://${builtSite()}/index.html#n=15&moves=${MOVES.slice(0, HISTORY).join("")}`);
  const reach = (count: number) => page.locator(`[data-move-count="${count}"]`).waitFor();
  await reach(HISTORY);
  const [solve, slider] = [await pointerAt(page, "[data-action=solve]"), await pointerAt(page, "[data-part=slider]")];
  await page.locator("[data-part=speed]").selectOption("4");
  const inputs = await playByHand(page);
  await reach(HISTORY + PRESSED.length / 2);
  await page.evaluate(() => noted.longTasks.splice(0));

  await solve();
  await press(page);
  await page.waitForTimeout(5000);
  await press(page);
  await slider(0.95);
  await page.mouse.down();
  for (let step = 0; step < 60; step++) await slider(((step * 37) % 60) / 64 + 0.03);
  await page.mouse.up();
  await page.waitForTimeout(1000);
  const longTasks = await page.evaluate(() => noted.longTasks);
  await page.close();
  return { inputs, longTasks };
}

/** The slowest input of the median round, so that one stall of the machine does not decide. */
function slowest(rounds: number[][]): number {
  return median(rounds.map((inputs) => Math.max(...inputs)));
}

function describeInputs(rounds: number[][]): string {
  const all = rounds.flat();
  const late = `${all.filter((time) => time >= 50).length} of ${all.length} took 50 ms or more`;
  return `slowest ${slowest(rounds).toFixed(0)} ms, median ${median(all).toFixed(0)} ms; ${late}`;
}

export function boardRows(): Promise<Row[]> {
  return withBrowser(async (browser) => {
    const [bare, board]: [number[][], (typeof noted)[]] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      bare.push(await bareRound(browser));
      board.push(await boardRound(browser));
    }
    const [inputs, longTasks] = [board.map((round) => round.inputs), board.flatMap((round) => round.longTasks)];
    return [
      {
        what: "Board on a slow processor: input to next frame",
        target: "under 50 ms",
        measured: describeInputs(inputs),
        holds: slowest(inputs) < 50,
      },
      { what: "The same presses on a page of three bare buttons", target: "none", measured: describeInputs(bare) },
      {
        what: "Board: long tasks in auto-solve and seeking",
        target: "none at all",
        measured: longTasks.length ? `${longTasks.length}, the longest ${Math.max(...longTasks)} ms` : "none",
        holds: longTasks.length === 0,
      },
    ];
  });
}
