// A slow connection.

import type { Page } from "@playwright/test";

/** Holds back the files that match `pattern`, and gives the function that lets them arrive. */
export async function holdBack(page: Page, pattern: string): Promise<() => void> {
  let arrive = () => {};
  const arrival = new Promise<void>((resolve) => (arrive = resolve));
  await page.route(pattern, (route) => arrival.then(() => route.continue()));
  return arrive;
}
