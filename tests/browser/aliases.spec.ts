// An old address leads to its renamed page, with the query and the fragment.

import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import type { TestInfo } from "@playwright/test";
import { documentedPolicy, expect, HANOI, test } from "./support";

/** Builds a site with these files in `content/`, and returns its output folder. */
function build(info: TestInfo, files: Record<string, string>): string {
  for (const [name, text] of Object.entries({ "pt/index.md": "# Início", ...files })) {
    const path = info.outputPath("content", name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  execFileSync(HANOI, ["build", "--root", info.outputPath()]);
  return info.outputPath("dist");
}

test("an old address keeps its fragment, from disk and under the policy", async ({ page, browser, serve }, info) => {
  const folder = build(info, { "pt/aulas/nova.md": "---\naliases: [/velha]\n---\n# Nova" });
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

test("a homework link outlives new names for its page and its problem, in the single file too", async ({
  page,
}, info) => {
  const problem = (aliases: string) =>
    `---\naliases: [${aliases}]\nproblem:\n  vary: { n: 3-12 }\n  answer: n\n---\n# Discos\n\nQuanto é \`= n\`?`;
  const homework = (aliases: string) => `---\naliases: [${aliases}]\n---\n# Tarefa\n\n\`\`\`homework\n\`\`\``;
  const assignment = "problems=problems/velho&seed=7B&v=1";
  const statementAt = async (address: string) => {
    await page.goto("about:blank");
    await page.goto(address, { waitUntil: "commit" });
    await page.locator("[data-student]").fill("Ana Souza");
    await page.locator('[data-action="start"]').click();
    const shown = page.locator('[data-problem="problems/velho"]');
    await expect(shown).toContainText(/Quanto é \d+/);
    const text = (await shown.textContent())?.match(/Quanto é \d+/)?.[0];
    await page.evaluate(() => localStorage.clear());
    return text;
  };

  const folder = build(info, { "pt/homework.md": homework(""), "pt/problems/velho.md": problem("") });
  const top = pathToFileURL(folder).href;
  const before = await statementAt(`${top}/homework.html#${assignment}`);

  rmSync(info.outputPath("content"), { recursive: true });
  build(info, {
    "site.yaml": "single_file: true",
    "pt/tarefa.md": homework("homework"),
    "pt/problems/novo.md": problem("velho"),
  });
  const singleFile = `${top}/offline/torre-de-hanoi.html`;
  expect(await statementAt(`${top}/homework.html#${assignment}`)).toBe(before);
  expect(await statementAt(`${singleFile}#page=homework&${assignment}`)).toBe(before);
  expect(page.url()).toContain(`#page=tarefa&${assignment}`);
});
