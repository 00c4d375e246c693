// Keeping the site on a device: the button, the first download, and use with no connection.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { documentedPolicy, expect, fileUrl, pagePath, pageUrl, part, startedBoard, test } from "./support";
import { answer, begin, expectRows, finish } from "./support/homework";
import { HOSTS } from "./support/hosts";
import { cut, DOWNLOADS, HELD, keep, NO_CONNECTION, publish, startHost } from "./support/keeping";
import { programFor, runInLab } from "./support/lab";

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
  await expect(part(page, "message")).toHaveValue(/homework.html#.*problems=.*Keep the site on this device/s);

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
