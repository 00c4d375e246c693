// What a visitor downloads and waits for.

import { execFile } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import type { Browser } from "@playwright/test";
import { builtSite, CHROMIUM, median, type Row, withBrowser } from "./measure";

const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
};
const AUDITED = ["index", "formula", "solution-15", "worksheet", "discover", "problems/rescue", "builder"];
const CATEGORIES = ["performance", "accessibility", "best-practices", "seo"];

interface Report {
  categories: Record<string, { score: number }>;
  audits: Record<string, { numericValue: number }>;
}

/** Serves the site gzipped, as a static host does. `sent` has the size of each file asked for so far. */
async function withHost<Result>(use: (top: string, sent: Map<string, Buffer>) => Promise<Result>): Promise<Result> {
  const [site, sent] = [builtSite(), new Map<string, Buffer>()];
  const server = createServer(async ({ url = "" }, response) => {
    const path = new URL(url, "http://localhost").pathname;
    const body = sent.get(path) ?? (await readFile(join(site, path)).then(gzipSync, () => undefined));
    if (!body) return response.writeHead(404).end();
    sent.set(path, body);
    response.writeHead(200, { "content-type": TYPES[extname(path)], "content-encoding": "gzip" }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  try {
    return await use(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`, sent);
  } finally {
    server.close().closeAllConnections();
  }
}

/** Milliseconds, with an empty cache, until the page has loaded, its board has started and a frame is drawn. */
async function loadTime(browser: Browser, address: string): Promise<number> {
  const page = await browser.newPage();
  await page.addInitScript(() => {
    const look = () => {
      if (document.readyState === "complete" && document.querySelector("[data-position]")) {
        setTimeout(() => performance.mark("ready"));
      } else requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
  });
  await page.goto(address);
  const ready = await page.waitForFunction(() => performance.getEntriesByName("ready")[0]?.startTime);
  const milliseconds = Number(await ready.jsonValue());
  await page.close();
  return milliseconds;
}

async function loadTimes(browser: Browser, addresses: [string, string]): Promise<[number, number]> {
  const [first, second]: [number[], number[]] = [[], []];
  for (let round = 0; round < 9; round++) {
    first.push(await loadTime(browser, addresses[0]));
    second.push(await loadTime(browser, addresses[1]));
  }
  return [median(first), median(second)];
}

export function loadingRows(): Promise<Row[]> {
  const ratio = ([base, other]: [number, number]) =>
    `${(other / base).toFixed(1)}×: ${other.toFixed(0)} ms against ${base.toFixed(0)} ms`;
  return withHost((top, sent) =>
    withBrowser(async (browser) => {
      await loadTime(browser, `${top}index.html`);
      await fetch(`${top}favicon.svg`);
      const kilobytes = [...sent.values()].reduce((sum, body) => sum + body.length, 0) / 1000;
      const solutions = await loadTimes(browser, [`${top}en/solution-3.html`, `${top}en/solution-15.html`]);
      const disk = `file://${builtSite()}/`;
      const homes = await loadTimes(browser, [`${disk}index.html`, `${disk}offline/torre-de-hanoi.html`]);
      return [
        {
          what: "Home page with all that it loads before the first move",
          target: "at most 55 kB gzipped",
          measured: `${kilobytes.toFixed(1)} kB`,
          holds: kilobytes <= 55,
        },
        {
          what: "Loading the 15-disc solution",
          target: "at most 2× the 3-disc one",
          measured: ratio(solutions),
          holds: solutions[1] <= 2 * solutions[0],
        },
        { what: "Opening the single file, against the home page", target: "none", measured: ratio(homes) },
      ];
    }),
  );
}

async function audit(address: string): Promise<Report> {
  const flags = `--headless${process.getuid?.() === 0 ? " --no-sandbox" : ""}`;
  const options = ["--quiet", "--output=json", "--no-enable-error-reporting", `--chrome-flags=${flags}`];
  const { stdout } = await promisify(execFile)("npx", ["--yes", "lighthouse@12.8.2", address, ...options], {
    env: { ...process.env, CHROME_PATH: CHROMIUM },
    maxBuffer: 1 << 28,
  });
  return JSON.parse(stdout);
}

export function lighthouseRows(): Promise<Row[]> {
  return withHost(async (top) => {
    const rows = [];
    for (const key of AUDITED) {
      const reports: Report[] = [];
      for (let run = 0; run < 3; run++) reports.push(await audit(`${top}en/${key}.html`));
      const score = (name: string) => Math.round(100 * median(reports.map((r) => r.categories[name]?.score ?? 0)));
      const scores = CATEGORIES.map(score);
      const shift = Math.max(...reports.map(({ audits }) => audits["cumulative-layout-shift"]?.numericValue ?? 1));
      rows.push({
        what: `Lighthouse, mobile, \`${key}\``,
        target: "100 in all four; no layout shift",
        measured: `${scores.join(", ")}; shift ${Number(shift.toPrecision(2))}`,
        holds: scores.every((score) => score === 100) && shift === 0,
      });
    }
    return rows;
  });
}
