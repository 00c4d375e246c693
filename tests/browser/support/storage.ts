// Storage as it goes wrong, and as the site leaves it.

import type { Locator, Page } from "@playwright/test";

export function unsavedNotice(page: Page): Locator {
  return page.locator("[data-unsaved]");
}

export async function fillStorage(page: Page): Promise<void> {
  await page.evaluate(() => {
    for (let size = 2 ** 23, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(`filler ${key}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
}

/** As with cookies blocked, from the next page on. */
export async function blockStorage(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get: refuse });
    indexedDB.open = refuse;
  });
}

export function stored(page: Page, name: string) {
  return page.evaluate((key) => JSON.parse(localStorage.getItem(key)), `hanoi.${name}`);
}

export async function store(page: Page, name: string, envelope: unknown): Promise<void> {
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [`hanoi.${name}`, JSON.stringify(envelope)]);
}

/** A store in IndexedDB, read as docs/storage.md describes it. */
export function storedLarge(page: Page, name: string) {
  return page.evaluate(async (key) => {
    const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await result(indexedDB.open("hanoi"));
    return result(database.transaction("stores").objectStore("stores").get(key));
  }, `hanoi.${name}`);
}

export async function storedReceipts(page: Page): Promise<string[]> {
  const entries = Object.values((await storedLarge(page, "receipts"))?.value.receipts ?? {});
  return entries.flatMap(({ value }) => value ?? []);
}

export async function storeLarge(page: Page, name: string, envelope: unknown): Promise<void> {
  await page.evaluate(
    async ([key, envelope]) => {
      const opening = indexedDB.open("hanoi");
      opening.onupgradeneeded = () => opening.result.createObjectStore("stores");
      await new Promise((done) => (opening.onsuccess = done));
      const transaction = opening.result.transaction("stores", "readwrite");
      transaction.objectStore("stores").put(envelope, key);
      await new Promise((done) => (transaction.oncomplete = done));
    },
    [`hanoi.${name}`, envelope] as const,
  );
}

/** Presses a button that asks first, gives that answer, and returns the question. */
export async function answerQuestion(button: Locator, isYes: boolean): Promise<string> {
  const asked = button.page().waitForEvent("dialog");
  const pressed = button.click();
  const dialog = await asked;
  await (isYes ? dialog.accept() : dialog.dismiss());
  await pressed;
  return dialog.message();
}
