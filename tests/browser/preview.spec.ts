// `hanoi serve`, as an author sees it in the browser.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, HANOI, test } from "./support";

test("saving reloads the page, and a fault is shown as text over the last good site", async ({ page }) => {
  const root = test.info().outputPath();
  mkdirSync(join(root, "content/pt"), { recursive: true });
  const save = (text: string) => writeFileSync(join(root, "content/pt/index.md"), text);
  save("# Antes");
  writeFileSync(join(root, "content/site.yaml"), "keep_offline: true");
  const server = spawn(HANOI, ["serve", "--root", root, "--port", "0"], { stdio: ["ignore", "pipe", "ignore"] });
  try {
    await page.goto(String(await once(server.stdout, "data")).match(/http\S+/)?.[0] ?? "");
    save("# Depois");
    await expect(page.locator("h1")).toHaveText("Depois");
    await expect(page.locator("[data-action=keep-offline], [rel=manifest]")).toHaveCount(0);
    save("# Quebrado\n[<b>a</b>](nada.md)");
    await expect(page.getByRole("alert")).toContainText("[<b>a</b>](nada.md)");
    await expect(page.locator("h1")).toHaveText("Depois");
    save("# Consertado");
    await expect(page.locator("h1")).toHaveText("Consertado");
    await expect(page.getByRole("alert")).toHaveCount(0);
    await page.close();
  } finally {
    server.kill();
  }
});
