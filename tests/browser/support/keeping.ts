// A small site that can be published again, on a host that can fail.

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import type { ServerResponse } from "node:http";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { HANOI } from "./programs";
import { type ServerOptions, startServer } from "./server";

export const LESSONS = ["a", "b", "c", "d", "e", "lição"];

/** Builds into `folder`. Each lesson's heading, and the home page's text and picture, say which `edition` they are. */
export function publish(root: string, folder: string, edition: number, settings = "keep_offline: true"): void {
  const files: Record<string, string> = {
    "site.yaml": settings,
    "pt/index.md": `# Início\n\nTexto ${edition}\n\n![foto](<uma foto.svg>)\n\n\`\`\`board\n\`\`\``,
    "pt/uma foto.svg": `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><title>${edition}</title></svg>`,
    "pt/same.md": "# Igual",
    "en/index.md": "# Home",
    "en/same.md": "# Same",
  };
  for (const name of LESSONS)
    files[`pt/${name}.md`] = `---\nslug: ${name.replace("çã", "ca")}\n---\n# Edição ${edition}`;
  for (const language of ["pt", "en"]) mkdirSync(join(root, "content", language), { recursive: true });
  for (const [path, text] of Object.entries(files)) writeFileSync(join(root, "content", path), text);
  execFileSync(HANOI, ["build", "--root", root, "--out", folder], { stdio: "pipe" });
}

export const cut = (_: string, response: ServerResponse) => Boolean(response.destroy());

/** A host that lists its requests. Set `fault` to answer some of them yourself. */
export async function startHost(options: ServerOptions) {
  const state = { requests: [] as string[], fault: undefined as ServerOptions["intercept"] };
  const intercept = (path: string, response: ServerResponse) => {
    state.requests.push(path);
    return state.fault?.(path, response) ?? false;
  };
  // As on GitHub Pages, a browser may reuse a file for ten minutes without asking.
  const headers = { "cache-control": "max-age=600", ...options.headers };
  const server = await startServer({ ...options, headers, intercept });
  return Object.assign(state, server, { [Symbol.dispose]: server.close });
}

export async function keep(page: Page): Promise<void> {
  await page.locator("[data-action=keep-offline]").click();
  await expect(page.locator("html")).toHaveAttribute("data-offline", "ready", { timeout: 60_000 });
}

/** The numbers of caches and of service workers on the page's host. */
export const HELD = `Promise.all([caches.keys(), navigator.serviceWorker.getRegistrations()]).then((all) => all.map((one) => one.length))`;

export const NO_CONNECTION = /Failed to load resource|ERR_/;

/** The number of downloads under way. */
export const DOWNLOADS = `navigator.locks.query().then(({ held, pending }) => held.length + pending.length)`;
