// What a visitor downloads and waits for.

import { execFile } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import { TYPES } from "../tests/browser/support/server";
import { DIST, LANGUAGES, pagePath } from "../tests/browser/support/site";
import { CHROMIUM, type Row, withBrowser } from "./measure";
import { kilobytesOfVisit, VISITS } from "./weight";

const AUDITED = ["index", "formula", "solution-15", "worksheet", "discover", "problems/rescue", "builder"];
const LEAST_SCORES = { performance: 90, accessibility: 100, "best-practices": 100, seo: 100 };

interface Report {
  categories: Record<string, { score: number }>;
}

export function weightRows(): Promise<Row[]> {
  return withBrowser(async (browser) => {
    const rows = [];
    for (const { what, nextPages, mostKilobytes } of VISITS) {
      const sizes = [];
      for (const language of LANGUAGES)
        sizes.push(await kilobytesOfVisit(await browser.newPage(), language, nextPages));
      const kilobytes = Math.max(...sizes);
      rows.push({
        what: `${what}, gzipped`,
        limit: `at most ${mostKilobytes} kB`,
        measured: `${kilobytes.toFixed(1)} kB`,
        holds: kilobytes <= mostKilobytes,
      });
    }
    return rows;
  });
}

/** Serves the site gzipped, as a static host does. */
async function withHost<Result>(use: (top: string) => Promise<Result>): Promise<Result> {
  const server = createServer(async ({ url = "" }, response) => {
    const path = new URL(url, "http://localhost").pathname;
    const body = await readFile(join(DIST, path)).then(gzipSync, () => undefined);
    if (!body) return response.writeHead(404).end();
    const type = TYPES[extname(path)] ?? "text/plain";
    response.writeHead(200, { "content-type": type, "content-encoding": "gzip" }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  try {
    return await use(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  } finally {
    server.close().closeAllConnections();
  }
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
      const { categories } = await audit(top + pagePath(key));
      const score = (name: string) => Math.round(100 * (categories[name]?.score ?? 0));
      rows.push({
        what: `Lighthouse, mobile, \`${key}\``,
        limit: `at least ${Object.values(LEAST_SCORES).join(", ")}`,
        measured: Object.keys(LEAST_SCORES).map(score).join(", "),
        holds: Object.entries(LEAST_SCORES).every(([name, least]) => score(name) >= least),
      });
    }
    return rows;
  });
}
