// Stops the clock that a test has installed.

import type { Page } from "@playwright/test";

/** Frames go on, as they would for a reader, so the board's words still follow its discs. */
export async function stopClock(page: Page, time: number): Promise<void> {
  await page.clock.pauseAt(time);
  await page.evaluate(() => {
    globalThis.requestAnimationFrame = (callback) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => callback(performance.now());
      port2.postMessage(null);
      return 0;
    };
  });
}
