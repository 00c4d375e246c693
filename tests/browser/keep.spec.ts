// Keeping the site on a device: the button, use with no connection, and updates.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as setTimeoutPromise } from "node:timers/promises";
import AxeBuilder from "@axe-core/playwright";
import type { Page, TestInfo } from "@playwright/test";
import { documentedPolicy, expect, fileUrl, pagePath, pageUrl, part, startedBoard, test } from "./support";
import { answer, begin, expectRows, finish } from "./support/homework";
import { HOSTS } from "./support/hosts";
import { cut, HELD, keep, LESSONS, publish, startHost } from "./support/keeping";
import { programFor, runInLab } from "./support/lab";
import { inEachBrowser, onElement, type Tab } from "./support/tabs";

const NO_CONNECTION = /Failed to load resource|ERR_/;

/** The edition of each lesson, as the tab gets it now. */
async function editions(tab: Tab, top: string): Promise<string> {
  let all = "";
  for (const name of LESSONS) {
    await tab.open(`${top}${name.replace("çã", "ca")}.html`);
    all += String(await onElement(tab, "h1", ".textContent")).slice(-1);
  }
  return all;
}

/** The number of downloads under way. */
const DOWNLOADS = `navigator.locks.query().then(({ held, pending }) => held.length + pending.length)`;

test("the kept site plays, searches, runs Python and does homework with the server stopped", async ({
  page,
  allowedErrors,
}) => {
  allowedErrors.push(NO_CONNECTION);
  const headers = { "content-security-policy": documentedPolicy("http://127.0.0.1") };
  using host = await startHost({ prefix: "/escola nova/", headers });
  await page.goto(`${host.url}en/`, { waitUntil: "networkidle" });
  expect(host.requests.filter((path) => /html|json|keep|worker/.test(path))).toEqual(["en/index.html"]);
  expect(await page.evaluate(HELD)).toEqual([0, 0]);
  const megabytes = (await page.locator("[data-action=keep-offline]").innerText()).match(/(\d+)\sMB/)?.[1];
  await keep(page);
  expect((await new AxeBuilder({ page }).include(".keep").analyze()).violations).toEqual([]);
  const bytes = [...new Set(host.requests)].map((path) => readFileSync(new URL(fileUrl(path))).length);
  expect(bytes.reduce((sum, size) => sum + size) / 1e6).toBeCloseTo(Number(megabytes) - 0.5, 0);
  host.close();

  await page.goto(`${host.url}en/?utm_source=chat`);
  await startedBoard(page);
  await expect(page.locator("html")).toHaveAttribute("data-offline", "ready");
  await page.goto(`${host.url + pagePath("search")}#q=parville`);
  await expect(page.locator(".results a").first()).toContainText(/Lucas|History/i);
  await page.goto(`${host.url + pagePath("lab")}#language=python`);
  expect(await runInLab(page, programFor("optimal", "python"))).toBe("optimal");
  await page.goto(`${host.url + pagePath("builder")}#problems=~1&q1=Seven?&a1=7`);
  await Promise.all([page.waitForEvent("download"), page.locator("[data-action=word]").click()]);
  await page.getByRole("radio", { name: "Homework" }).check();
  await expect(part(page, "message")).toHaveValue(/homework.html#problems.*Keep the site on this device/s);

  await page.goto(await part(page, "link").inputValue());
  await begin(page, "Ana");
  await answer(page.locator("[data-problem]"), "7");
  const receipt = await finish(page);
  await page.goto(host.url + pagePath("results"));
  await page.locator("[data-receipts]").fill(receipt);
  await expectRows(page, ["Ana: 1"]);

  await page.locator("a[hreflang]").click();
  await expect(page.locator("h1")).toHaveText("No connection");
  await page.getByRole("link").click();
  await startedBoard(page);
  await page.goto(host.url + pagePath("results"));

  page.once("dialog", (dialog) => dialog.accept());
  await page.getByRole("button", { name: "Remove from this device" }).click();
  await expect(page.locator("html")).not.toHaveAttribute("data-offline");
  expect(await page.evaluate(HELD)).toEqual([0, 0]);
  await expectRows(page, ["Ana: 1"]);
});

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
  const folder = info.outputPath("dist");
  publish(info.outputPath(), folder, 1);
  using host = await startHost({ folder });
  await page.goto(host.url);
  await keep(page);
  publish(info.outputPath(), folder, 2);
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

test("a first download goes on while the reader is in the other language", async ({ page, allowedErrors }, info) => {
  allowedErrors.push(NO_CONNECTION);
  publish(info.outputPath(), info.outputPath("dist"), 1);
  using host = await startHost({ folder: info.outputPath("dist") });
  host.fault = (path) => path === "a.html";
  await page.goto(host.url);
  await page.locator("[data-action=keep-offline]").click();
  await expect.poll(() => host.requests).toContain("a.html");
  host.fault = undefined;
  host.requests.length = 0;
  await page.goto(`${host.url}en/`);
  await expect.poll(() => host.requests).toContain("a.html");
  await expect.poll(() => page.evaluate(DOWNLOADS)).toBe(0);
  host.fault = cut;
  await page.goto(`${host.url}a.html`);
  await expect(page.locator("h1")).toHaveText("Edição 1");
});

test("a download that is cut, or meets a half-published site, says so and goes on later", async ({
  page,
  allowedErrors,
}, info) => {
  allowedErrors.push(NO_CONNECTION);
  const folder = info.outputPath("dist");
  publish(info.outputPath(), folder, 1);
  const old = readFileSync(join(folder, "a.html"));
  publish(info.outputPath(), folder, 2);
  using host = await startHost({ folder });
  const [button, status] = [page.locator("[data-action=keep-offline]"), page.locator(".keep [role=status]")];
  await page.goto(host.url);
  const faults = [
    [cut, "Sem conexão"],
    [(path, response) => path === "a.html" && cut(path, response), "A conexão caiu"],
    [(path, response) => path === "a.html" && Boolean(response.end(old)), "está sendo atualizado"],
  ] as const;
  for (const [fault, words] of faults) {
    host.fault = fault;
    await button.click();
    await expect(status).toContainText(words);
  }
  host.fault = (path) => path === "a.html";
  await button.click();
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", /^0\.\d/);

  host.fault = undefined;
  host.requests.length = 0;
  await page.goto(`${host.url}b.html`);
  await expect(page.locator("html")).toHaveAttribute("data-offline", "ready");
  expect(host.requests).not.toContain("same.html");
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

test("Cancel leaves nothing behind", async ({ page }, info) => {
  publish(info.outputPath(), info.outputPath("dist"), 1);
  using host = await startHost({ folder: info.outputPath("dist") });
  host.fault = (path) => path === "a.html";
  await page.goto(host.url);
  await page.locator("[data-action=keep-offline]").click();
  await expect(page.getByRole("progressbar")).toHaveAttribute("value");
  await page.getByRole("button", { name: "Cancelar" }).click();
  await expect(page.locator("[data-action=keep-offline]")).toBeFocused();
  expect(await page.evaluate(HELD)).toEqual([0, 0]);
});

for (const [name, start] of Object.entries(HOSTS)) {
  test(`behind ${name}, each address of a kept page opens`, async ({ page, allowedErrors }, info) => {
    allowedErrors.push(NO_CONNECTION);
    publish(info.outputPath(), info.outputPath("dist"), 1);
    const host = await start(info.outputPath("dist"));
    const visitAll = async () => {
      for (const path of ["en", "en/", "en/index.html", "en/same", "en/same.html"]) {
        await page.goto(host.url + path);
        await expect(page.locator("h1")).toHaveText(path.includes("same") ? "Same" : "Home");
        await expect(page.locator("html")).toHaveAttribute("data-offline", "ready");
      }
    };
    try {
      await page.goto(`${host.url}en/same.html`);
      await keep(page);
      await visitAll();
    } finally {
      host.close();
    }
    await expect.poll(() => fetch(host.url).catch(() => "stopped")).toBe("stopped");
    await visitAll();
  });
}

test("two languages and an edition in a subfolder are kept and removed apart", async ({
  page,
  allowedErrors,
}, info) => {
  allowedErrors.push(NO_CONNECTION);
  const folder = info.outputPath("dist");
  publish(info.outputPath("top"), folder, 1);
  publish(info.outputPath("school"), join(folder, "escola"), 2);
  using host = await startHost({ folder });
  await page.goto(host.url);
  await page.evaluate(() => caches.open("someone else's"));
  await keep(page);
  expect((await page.goto(`${host.url}escola/`))?.fromServiceWorker()).toBe(false);
  await keep(page);
  await page.goto(`${host.url}en/`);
  await keep(page);
  expect(await page.evaluate(HELD)).toEqual([4, 2]);

  host.fault = cut;
  await page.goto(host.url);
  page.once("dialog", (dialog) => dialog.accept());
  await page.locator("[data-action=remove-offline]").click();
  await expect.poll(() => page.evaluate(HELD)).toEqual([3, 2]);
  for (const [path, heading] of Object.entries({ "escola/a.html": "Edição 2", "en/same.html": "Same" })) {
    await page.goto(host.url + path);
    await expect(page.locator("h1")).toHaveText(heading);
  }
});

test("under an older policy, beside another worker, or with no worker at all, the button says why not", async ({
  page,
  allowedErrors,
}, info) => {
  allowedErrors.push(/Content Security Policy/);
  const folder = info.outputPath("dist");
  publish(info.outputPath(), folder, 1);
  writeFileSync(join(folder, "theirs.js"), "");
  const older = documentedPolicy("http://127.0.0.1").replace("worker-src 'self'", "worker-src");
  const cases = [
    [{ "content-security-policy": older }, "0", "regras de segurança", [0, 0]],
    [{}, `navigator.serviceWorker.register("theirs.js").then(() => 0)`, "regras de segurança", [0, 1]],
    [{}, "delete Navigator.prototype.serviceWorker", "Este navegador não pode", [0, 0]],
  ] as const;
  for (const [headers, script, words, held] of cases) {
    using host = await startHost({ folder, headers });
    await page.goto(host.url);
    await page.evaluate(script);
    await page.locator("[data-action=keep-offline]").click();
    await expect(page.locator(".keep [role=status]")).toContainText(words);
    await page.reload();
    expect(await page.evaluate(HELD)).toEqual(held);
  }
});

test("each served page has one button and a manifest that Chromium reads, and no page from disk has", async ({
  page,
  serve,
}) => {
  const top = await serve();
  for (const [key, holder] of Object.entries({ index: "main", homework: "main", formula: "footer" })) {
    await page.goto(pageUrl(key));
    await expect(page.locator("[data-action=keep-offline]:visible, [rel=manifest]")).toHaveCount(0);
    await page.goto(top + pagePath(key));
    await expect(page.locator("[data-action=keep-offline]")).toHaveCount(1);
    await expect(page.locator(`${holder} [data-action=keep-offline]`)).toBeVisible();
  }
  const { errors, manifest } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ name: "Tower of Hanoi", startUrl: `${top}en/index.html`, scope: top });
  await page.goto(`${top}offline/tower-of-hanoi.html`);
  await expect(page.locator("[data-action=keep-offline], [rel=manifest]")).toHaveCount(0);
});
