// An old address leads to its renamed page, with the query and the fragment.

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { documentedPolicy, expect, HANOI, test } from "./support";

test("an old address keeps its fragment, from disk and under the policy", async ({ page, browser, serve }, info) => {
  mkdirSync(info.outputPath("content/pt/aulas"), { recursive: true });
  writeFileSync(info.outputPath("content/pt/index.md"), "# Início");
  writeFileSync(info.outputPath("content/pt/aulas/nova.md"), "---\naliases: [/velha]\n---\n# Nova");
  execFileSync(HANOI, ["build", "--root", info.outputPath()]);
  const folder = info.outputPath("dist");
  const onDisk = `${pathToFileURL(folder).href}/`;
  const headers = { "content-security-policy": documentedPolicy("http://127.0.0.1") };
  const tail = "?de=qr#problems=a/b,~1&q1=Por%20qu%C3%AA%3F";

  for (const top of [onDisk, await serve({ folder, prefix: "/escola/", headers })]) {
    await page.goto(`${top}index.html`);
    await page.goto(`${top}velha.html${tail}`, { waitUntil: "commit" });
    await page.waitForURL(`${top}aulas/nova.html${tail}`);
    await page.goBack();
    await expect(page.locator("h1")).toHaveText("Início");
  }

  const withoutScripts = await browser.newPage({ javaScriptEnabled: false });
  await withoutScripts.goto(`${onDisk}velha.html`, { waitUntil: "commit" });
  await expect(withoutScripts.locator("h1")).toHaveText("Nova");
  await withoutScripts.close();
});
