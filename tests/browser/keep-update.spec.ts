// A kept site that is published again: the reader never gets a stale or mixed one.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as setTimeoutPromise } from "node:timers/promises";
import type { Page, TestInfo } from "@playwright/test";
import { expect, test } from "./support";
import { cut, DOWNLOADS, HELD, keep, LESSONS, NO_CONNECTION, publish, startHost } from "./support/keeping";
import { inEachBrowser, onElement, type Tab } from "./support/tabs";

/** The edition of each lesson, as the tab gets it now. */
async function editions(tab: Tab, top: string): Promise<string> {
  let all = "";
  for (const name of LESSONS) {
    await tab.open(`${top}${name.replace("çã", "ca")}.html`);
    all += String(await onElement(tab, "h1", ".textContent")).slice(-1);
  }
  return all;
}

/** A site that is kept at edition 1, and published again with other text, another picture and another stylesheet. */
async function republished(page: Page, info: TestInfo) {
  const folder = info.outputPath("dist");
  publish(info.outputPath(), folder, 1);
  const host = await startHost({ folder });
  await page.goto(host.url);
  await keep(page);
  mkdirSync(info.outputPath("templates/styles"), { recursive: true });
  writeFileSync(info.outputPath("templates/styles/custom.css"), "h1 { color: rgb(1, 2, 3) }");
  publish(info.outputPath(), folder, 2);
  return host;
}

inEachBrowser("a kept site is updated whole or not at all, and then let go", [NO_CONNECTION], async (tab, info) => {
  const folder = info.outputPath("dist");
  publish(info.outputPath(), folder, 1);
  using host = await startHost({ folder, prefix: "/hanoi/" });
  const offlineEditions = async () => {
    await expect.poll(() => tab.evaluate(DOWNLOADS)).toBe(0);
    host.fault = cut;
    const all = await editions(tab, host.url);
    host.fault = undefined;
    return all;
  };
  // Another address, because WebKit would show this visit again from memory, with no worker, while it is fresh.
  await tab.open(`${host.url}?first`);
  await onElement(tab, ".keep:not([hidden]) button", ".click()");
  await onElement(tab, "html[data-offline=ready]");
  expect(await offlineEditions()).toBe("111111");

  // The connection drops once the page and two of the changed files have come.
  publish(info.outputPath(), folder, 2);
  const served = new Set<string>();
  host.requests.length = 0;
  host.fault = (path, response) => {
    if (path.endsWith(".html") && served.size < 3) served.add(path);
    return path.endsWith(".html") && !served.has(path) && cut(path, response);
  };
  await tab.open(`${host.url}a.html`);
  expect(await onElement(tab, "h1", ".textContent")).toBe("Edição 2");
  await expect.poll(() => new Set(host.requests.filter((path) => path.endsWith(".html"))).size).toBeGreaterThan(3);
  expect(await offlineEditions()).toBe("111111");

  host.requests.length = 0;
  await tab.open(host.url);
  await expect.poll(() => host.requests.filter((path) => path === "app/pt.json").length).toBeGreaterThan(1);
  expect(await offlineEditions()).toBe("222222");
  expect(host.requests.filter((path) => /same|assets|^en|png/.test(path) && !path.includes("icon"))).toEqual([]);

  publish(info.outputPath(), folder, 3, "keep_offline: false");
  await tab.open(host.url);
  await expect.poll(() => tab.evaluate(HELD)).toEqual([0, 0]);
  expect(await tab.evaluate(`document.querySelector(".keep")`)).toBe(null);
});

test("a stalled or failing host gives the kept page with its own picture, and a deleted page is gone", async ({
  page,
  allowedErrors,
}, info) => {
  allowedErrors.push(NO_CONNECTION);
  using host = await republished(page, info);
  const faults = {
    silent: () => {},
    "half-way": (response) => response.writeHead(200, { "content-type": "text/html" }).write("<h1>Metade"),
    busy: (response) => response.writeHead(429).end(),
    broken: (response) => response.writeHead(503).end(),
  };
  for (const [name, fault] of Object.entries(faults)) {
    host.fault = (path, response) => path === "index.html" && (fault(response) || true);
    await page.goto(`${host.url}?${name}`);
    await expect(page.locator("h1")).toHaveText("Início");
    expect(await page.evaluate(async () => (await fetch("uma foto.svg")).text())).toContain("<title>1<");
  }
  host.fault = (path, response) => path === "a.html" && Boolean(response.writeHead(404).end("gone"));
  expect((await page.goto(`${host.url}a.html`))?.status()).toBe(404);
});

test("a newer page is shown only with its own styles and picture", async ({ page, allowedErrors }, info) => {
  allowedErrors.push(NO_CONNECTION);
  using host = await republished(page, info);
  const picture = () => page.evaluate(async () => (await fetch("uma foto.svg")).text());
  // The update is cut each time, so that the copy stays old.
  const current = readFileSync(info.outputPath("dist/uma foto.svg"));
  host.fault = (path, response) =>
    path === "uma foto.svg"
      ? Boolean(setTimeout(() => response.end(current), 4000))
      : path.endsWith(".json") && cut(path, response);
  await page.goto(host.url, { waitUntil: "domcontentloaded" });
  await expect(page.locator("main")).toContainText("Texto 2");
  await expect(page.locator("h1")).toHaveCSS("color", "rgb(1, 2, 3)");
  expect(await picture()).toContain("<title>2<");

  for (const fault of [cut, () => true]) {
    host.fault = (path, response) =>
      path.endsWith(".css") ? fault(path, response) : path.endsWith(".json") && cut(path, response);
    await page.goto(`${host.url}?${fault.length}`);
    await expect(page.locator("main")).toContainText("Texto 1");
    expect(await picture()).toContain("<title>1<");
  }
});

test("a request that the host never answers is ended, so that it holds no connection", async ({
  page,
  allowedErrors,
}, info) => {
  allowedErrors.push(NO_CONNECTION);
  using host = await republished(page, info);
  const ended = new Promise((resolve) => {
    host.fault = (path, response) => path === "a.html" && Boolean(response.on("close", resolve));
  });
  await page.goto(`${host.url}a.html`);
  await expect(page.locator("h1")).toHaveText("Edição 1");
  expect(await Promise.race([ended.then(() => "ended"), setTimeoutPromise(60_000, "held", { ref: false })])).toBe(
    "ended",
  );
});

test("a wrong script or an old picture is never kept, and a list that is missing for a moment removes nothing", async ({
  page,
  allowedErrors,
}, info) => {
  allowedErrors.push(NO_CONNECTION);
  const folder = info.outputPath("dist");
  publish(info.outputPath(), folder, 1);
  using host = await startHost({ folder });
  const picture = readFileSync(join(folder, "uma foto.svg"));
  const afterVisit = async (fault) => {
    host.requests.length = 0;
    host.fault = fault;
    await page.goto(`${host.url}same.html`);
    await expect.poll(() => host.requests).toContain("app/pt.json");
    await expect.poll(() => page.evaluate(DOWNLOADS)).toBe(0);
    host.fault = cut;
    await page.goto(`${host.url}a.html`);
    return page.locator("h1").textContent();
  };
  await page.goto(`${host.url}same.html`);
  host.fault = (path, response) => path.startsWith("assets/board") && Boolean(response.end("<h1>Início"));
  await page.locator("[data-action=keep-offline]").click();
  await expect(page.locator("html")).toHaveAttribute("data-offline", "stopped");
  // A forbidden attachment is left out.
  host.fault = (path, response) => path === "uma foto.svg" && Boolean(response.writeHead(403).end());
  await keep(page);

  publish(info.outputPath(), folder, 2);
  expect(await afterVisit((path, response) => path === "app/pt.json" && response.writeHead(404).end())).toBe(
    "Edição 1",
  );
  expect(await afterVisit((path, response) => path === "uma foto.svg" && response.end(picture))).toBe("Edição 1");
  const withWindowsLines = `${readFileSync(join(folder, "uma foto.svg"))}\r`;
  expect(await afterVisit((path, response) => path === "uma foto.svg" && response.end(withWindowsLines))).toBe(
    "Edição 2",
  );
});

test("a language that the site drops is let go", async ({ page }, info) => {
  const folder = info.outputPath("dist");
  publish(info.outputPath(), folder, 1);
  using host = await startHost({ folder });
  await page.goto(`${host.url}en/`);
  await keep(page);
  publish(info.outputPath(), folder, 1, "keep_offline: true\nlanguages: [pt]");
  // A browser looks for a new worker by itself, some time after a visit.
  await page.evaluate(async () => {
    const changed = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
    await Promise.all([(await navigator.serviceWorker.ready).update(), changed]);
  });
  await page.goto(`${host.url}same.html`);
  await expect.poll(() => page.evaluate(HELD)).toEqual([0, 0]);
});
