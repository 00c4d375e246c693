// Every page that holds work, when storage is full, absent, damaged or newer.

import { readFileSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import puppeteer from "puppeteer-core";
import {
  blockStorage,
  expect,
  expectWon,
  fileUrl,
  fillStorage,
  findProgram,
  gatheringMoves,
  pagePath,
  pageUrl,
  startedBoard,
  store,
  stored,
  storedLarge,
  storedReceipts,
  storeLarge,
  towerMoves,
  type,
  unsavedNotice,
} from "./support";
import { go } from "./support/discovery";
import { answer, begin, expectRows, finish } from "./support/homework";
import { labField } from "./support/lab";
import { test, waitFor } from "./support/webdriver";

const RELEASED: Record<string, string> = JSON.parse(readFileSync("tests/release/3/storage.json", "utf8"));
const released = (name: string) => JSON.parse(RELEASED[`hanoi.${name}`]);
const RECEIPT = released("results").value.receipts;

interface Work {
  page: string;
  fragment?: string;
  /** Does something that should be stored. */
  act(page: Page): Promise<unknown>;
  /** In the notice. */
  advice?: string;
  /** On the page, while its work is being saved. */
  promise?: string;
  /** Gives the released value one damaged record. A store that has been replaced has a test of its own. */
  damage?(value): void;
}

const WORK: Record<string, Work> = {
  homework: {
    page: "homework",
    fragment: "#problems=problems/find-the-formula&seed=8A",
    async act(page) {
      await begin(page, "Bia");
      await answer(page.locator("[data-problem]"), "2^n-1");
      await finish(page);
    },
    advice: "send your receipt",
    promise: "Your answers stay on this device",
    damage: (works) => works.unshift(null),
  },
  results: {
    page: "results",
    async act(page) {
      await page.locator("[data-receipts]").fill(RECEIPT);
      await page.locator("[data-name=Ana] button").click();
      await page.locator("[data-results] button[value=wrong]").click();
      await expectRows(page, ["Ana: 1"]);
      await page.locator("[name=missing-is-zero]").check();
    },
    advice: "Save the teacher's file",
    promise: "The receipts are kept on this device",
  },
  builder: {
    page: "builder",
    fragment: "#problems=problems/one-more&copies=2&seed=8A",
    async act(page) {
      await page.locator("[name=names]").fill("Bia\nCaio");
      await page.locator("[name=title]").fill("Week 2");
    },
    advice: "copy its link",
    promise: "Classes with a list on this device",
  },
  lab: {
    page: "lab",
    fragment: "#language=javascript",
    act: (page) => labField(page).fill("// more"),
    advice: "To keep your program",
    promise: "It is kept on this device",
    damage: (value) => Object.assign(value, { task: "write", drafts: { ...value.drafts, other: null } }),
  },
  daily: {
    page: "daily",
    async act(page) {
      await expect(page.locator("[data-part=date]")).not.toBeEmpty();
      const board = await startedBoard(page);
      await type(board, gatheringMoves(await board.getAttribute("data-position")));
      await expectWon(board);
    },
    advice: "To keep today's result",
    promise: "Results stay in this browser",
    damage: (days) => Object.assign(days, { "2026-12-01": null }),
  },
  problems: {
    page: "problems/one-more",
    act: (page) => answer(page.locator("[data-problem]"), "1"),
    damage: (problems) => Object.assign(problems, { other: null }),
  },
  paths: {
    page: "discover",
    act: (page) => go(page, "skip").click(),
    damage: (paths) => Object.assign(paths, { discover: undefined, mine: paths.discover, other: null }),
  },
  games: {
    page: "index",
    fragment: "#n=4",
    act: async (page) => type(await startedBoard(page), ["AB"]),
    damage: (games) => games.unshift(null),
  },
  records: {
    page: "index",
    fragment: "#n=2",
    act: async (page) => type(await startedBoard(page), towerMoves(2)),
    damage: (records) => Object.assign(records, { other: null }),
  },
};

/** Every record of a stored value, as text. */
function recordsIn(value): string[] {
  if (Array.isArray(value)) return value.map((record) => JSON.stringify(record));
  return Object.entries(value.drafts ?? value).map((entry) => JSON.stringify(entry));
}

test.beforeEach(({ page }) => page.clock.setFixedTime("2026-12-25T12:00:00Z"));

for (const [name, work] of Object.entries(WORK)) {
  const open = (page: Page, top: string) => page.goto(top + pagePath(work.page) + (work.fragment ?? ""));

  for (const [fault, reason] of [
    ["full", "no room left"],
    ["blocked", "does not let the site store"],
  ]) {
    test(`${name}: with storage ${fault}, the page says so at once, and what to do`, async ({ page, serve }) => {
      const top = await serve();
      await page.setViewportSize({ width: 360, height: 640 });
      await page.goto(`${top}404.html`);
      await (fault === "full" ? fillStorage(page) : blockStorage(page));
      await open(page, top);
      await work.act(page);
      await expect(unsavedNotice(page)).toBeInViewport({ ratio: 1 });
      await expect(unsavedNotice(page).getByText(reason).filter({ visible: true })).toHaveCount(1);
      if (work.advice) await expect(unsavedNotice(page)).toContainText(work.advice);
      if (work.promise) await expect(page.getByText(work.promise)).toHaveCSS("display", "none");
    });
  }

  if (work.damage)
    test(`${name}: a damaged record costs no other`, async ({ page, serve }) => {
      const top = await serve();
      await page.goto(`${top}404.html`);
      const envelope = released(name);
      work.damage(envelope.value);
      await store(page, name, envelope);
      const before = recordsIn((await stored(page, name)).value);
      await open(page, top);
      await work.act(page);
      const after = async () => recordsIn((await stored(page, name)).value);
      await expect.poll(async () => (await after()).length).toBeGreaterThan(before.length);
      expect(await after()).toEqual(expect.arrayContaining(before));
      await expect(unsavedNotice(page)).toHaveCount(0);
      if (work.promise) await expect(page.getByText(work.promise)).toBeVisible();
    });

  test(`${name}: what a newer version stored is left alone, and the reader is told`, async ({ page, serve }) => {
    const top = await serve();
    await page.goto(`${top}404.html`);
    const newer = { version: 2, value: { from: "the future" } };
    await store(page, name, newer);
    await open(page, top);
    await work.act(page);
    await expect(unsavedNotice(page)).toContainText("A newer version");
    await page.goto(`${top}404.html`);
    expect(await stored(page, name)).toEqual(newer);
  });
}

test("a damaged list, set-up or mark costs no other, in a released store or a current one", async ({ page, serve }) => {
  const top = await serve();
  await page.goto(`${top}404.html`);
  const [results, builder] = [released("results"), released("builder")];
  results.value.marks.other = null;
  Object.assign(builder.value, { setups: [null], classLists: { "8A": "Eva", other: null } });
  await store(page, "results", results);
  await store(page, "builder", builder);
  await store(page, "classes", { version: 1, value: { lists: { "9C": { at: 5, value: "Gil" }, other: null } } });
  await page.goto(top + pagePath("results"));
  await expectRows(page, ["Ana: 2"]);
  await expect(page.locator("[data-part=class-picker] option")).toHaveText(["7B", "8A", "9C"]);
  await page.goto(top + pagePath("builder"));
  await expect(page.locator("[name=title]")).toHaveValue("Doubling");
  await expect(page.getByText(WORK.builder.promise)).toBeVisible();
  await expect(unsavedNotice(page)).toHaveCount(0);
});

test("the notice is accessible, folds, and goes once all that waited has been saved", async ({ page, serve }) => {
  await page.goto(`${await serve()}${pagePath("lab")}#language=javascript&task=two-discs`);
  await fillStorage(page);
  await labField(page).fill("// first");
  const axe = new AxeBuilder({ page }).options({ preload: false }).include("[data-unsaved]");
  expect((await axe.analyze()).violations).toEqual([]);
  await unsavedNotice(page).locator("summary").click();
  await page.getByRole("radio", { name: "Python" }).check();
  await expect(unsavedNotice(page)).toHaveText("Your work is not being saved", { useInnerText: true });

  await page.evaluate(() => localStorage.removeItem("filler 1"));
  await labField(page).fill("# second");
  await expect(unsavedNotice(page)).toHaveCount(0);
  expect(Object.values((await stored(page, "lab")).value.drafts)).toEqual(["// first", "# second"]);
});

test("what waited is saved on leaving, if room has been made", async ({ page, serve }) => {
  await page.goto(`${await serve()}${pagePath("lab")}#language=javascript`);
  await fillStorage(page);
  await labField(page).fill("// mine");
  await expect(unsavedNotice(page)).toBeVisible();
  await page.evaluate(() => localStorage.removeItem("filler 1"));
  await page.reload();
  await expect(labField(page)).toHaveValue("// mine");
});

test("a board in focus mode says it too", async ({ page, serve }) => {
  await page.goto((await serve()) + pagePath("index"));
  const board = await startedBoard(page);
  await board.locator("[data-action=focus]").click();
  await expect(board.getByText("not being saved")).toBeHidden();
  await fillStorage(page);
  await type(board, ["AC"]);
  await expect(board.getByText("not being saved")).toBeInViewport();
});

test("in the single file the notice stays with the pages that hold work, and an embed has none", async ({ page }) => {
  await blockStorage(page);
  await page.goto(`${fileUrl("offline/tower-of-hanoi.html")}#page=lab&language=javascript`);
  await labField(page).fill("// mine");
  await page.evaluate(() => location.assign("#page=history"));
  await expect(unsavedNotice(page)).toHaveCount(0);
  await page.goBack();
  await expect(unsavedNotice(page)).toBeVisible();
  await expect(labField(page)).toHaveValue("// mine");

  await page.goto(fileUrl(pagePath("embed")));
  const board = await startedBoard(page);
  await type(board, towerMoves(3));
  await expectWon(board);
  await expect(unsavedNotice(page)).toHaveCount(0);
});

test("the browser is asked to keep the data once, and only for work", async ({ page, serve }) => {
  const top = await serve();
  let requests = 0;
  await page.exposeFunction("noteRequest", () => ++requests);
  await page.addInitScript(() => (navigator.storage.persist = Reflect.get(window, "noteRequest")));
  await page.goto(top + pagePath("index"));
  await type(await startedBoard(page), towerMoves(3));
  await page.goto(`${top}${pagePath("lab")}#language=javascript`);
  await expect(labField(page)).toHaveValue(/function/);
  expect(requests).toBe(0);
  await labField(page).pressSequentially("// mine");
  expect(requests).toBe(1);
});

test("released receipts move to IndexedDB, and stay where they were until that works", async ({ context, serve }) => {
  const address = (await serve()) + pagePath("results");
  const [without, page] = [await context.newPage(), await context.newPage()];
  await without.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await without.goto(address);
  await store(without, "results", released("results"));
  await without.reload();
  await expectRows(without, ["Ana: 2"]);
  await expect(unsavedNotice(without)).toContainText("no room left");
  expect((await stored(without, "results")).value).toEqual({ ...released("results").value, classes: {} });
  await without.close();

  await page.goto(address);
  await expectRows(page, ["Ana: 2"]);
  expect(await storedReceipts(page)).toEqual([RECEIPT]);
  expect((await stored(page, "results")).value).toEqual({ receipts: "", classes: {}, marks: {} });
  await page.reload();
  await expectRows(page, ["Ana: 2"]);
});

test("in IndexedDB too, a damaged record is skipped and a newer version is left alone", async ({ page, serve }) => {
  await page.goto((await serve()) + pagePath("results"));
  await storeLarge(page, "receipts", { version: 1, value: [null, RECEIPT] });
  await page.reload();
  await expectRows(page, ["Ana: 1"]);

  await storeLarge(page, "receipts", { version: 3, value: ["from the future"] });
  await page.reload();
  await expect(unsavedNotice(page)).toContainText("A newer version");
  await page.locator("[data-receipts]").fill(RECEIPT);
  await expectRows(page, ["Ana: 1"]);
  expect((await storedLarge(page, "receipts")).value).toEqual(["from the future"]);
});

test("receipts outlast a reload from disk in Firefox", async () => {
  const executablePath = findProgram("firefox-esr", "firefox");
  await using browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 0 });
  const page = await browser.newPage();
  page.setDefaultTimeout(0);
  await page.goto(pageUrl("results"));
  await page.waitForSelector("hanoi-results[data-widget=ready]");
  await page.type("[data-receipts]", RECEIPT);
  await page.waitForSelector("[data-name=Ana]");
  await page.reload();
  await page.waitForSelector("[data-name=Ana]");
  expect(await page.$("[data-unsaved]")).toBeNull();
});

test("receipts outlast a reload, from disk and on a host @webdriver", async ({ driver, serve }) => {
  for (const address of [pageUrl("results"), (await serve()) + pagePath("results")]) {
    await driver.get(address);
    await waitFor(driver, "hanoi-results[data-widget=ready]");
    await (await waitFor(driver, "[data-receipts]")).sendKeys(RECEIPT);
    await waitFor(driver, "[data-name=Ana]");
    await driver.navigate().refresh();
    await waitFor(driver, "[data-name=Ana]");
    expect(await driver.executeScript('return document.querySelector("[data-unsaved]")')).toBeNull();
  }
});
