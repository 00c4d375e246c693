// The single file with no script, as an iPhone's preview shows it.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { TestInfo } from "@playwright/test";
import { allPages, expect, fileUrl, HANOI, LANGUAGES, test } from "./support";
import { startServer } from "./support/server";
import { inEachBrowser, onElement } from "./support/tabs";

const FILES = { pt: "offline/torre-de-hanoi.html", en: "offline/tower-of-hanoi.html" };

/** Builds a site with these files in Portuguese, and returns its folder. */
function build(info: TestInfo, files: Record<string, string | Buffer>): string {
  mkdirSync(info.outputPath("content/pt"), { recursive: true });
  writeFileSync(info.outputPath("content/site.yaml"), "single_file: true");
  for (const [name, contents] of Object.entries(files)) writeFileSync(info.outputPath("content/pt", name), contents);
  execFileSync(HANOI, ["build", "--root", info.outputPath()]);
  return info.outputPath("dist");
}

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false, viewport: { width: 360, height: 640 } });

  for (const language of LANGUAGES) {
    test(`in ${language}, every page is in the contents, and every link and label has its target`, async ({ page }) => {
      await page.goto(fileUrl(FILES[language]));
      const found = await page.evaluate(() => {
        const values = (name: string) =>
          [...document.querySelectorAll(`[${name}]`)].flatMap((element) => element.getAttribute(name).split(" "));
        const links = values("href").filter((href) => !/^(https?|data):/.test(href));
        const named = [
          ...links.map((href) => href.slice(1)),
          ...["for", "aria-labelledby", "aria-describedby"].flatMap(values),
        ];
        const ids = values("id").sort();
        return {
          contents: [...document.querySelectorAll<HTMLAnchorElement>(".book-contents li a")].map(({ hash }) => hash),
          dead: named.filter((id) => !document.getElementById(id)),
          astray: links.filter((href) => {
            const holder = document.getElementById(href.slice(1))?.closest<HTMLElement>("[data-key][data-title]");
            return (holder?.dataset.key ?? "index") !== (new URLSearchParams(href.slice(1)).get("page") ?? "index");
          }),
          doubled: ids.filter((id, index) => id === ids[index - 1]),
          noscripts: document.querySelectorAll("noscript").length,
        };
      });
      // A page that no list names is in the file, but not in the contents.
      const keys = allPages().filter((other) => other.language === language && !/^(embed$|discover\/)/.test(other.key));
      expect(found.contents.sort()).toEqual(keys.map(({ key }) => `#page=${key}`).sort());
      expect(found).toMatchObject({ dead: [], astray: [], doubled: [], noscripts: 0 });
    });
  }

  test("a reader goes from the contents to a problem, a key and a long solution, and prints one page", async ({
    page,
  }) => {
    const file = fileUrl(FILES.en);
    const section = (key: string) => page.locator(`[id="page=${key}"]`);
    await page.goto(file);
    await expect(page.locator(".book-notice")).toBeInViewport();
    await page.locator(".book-contents summary", { hasText: "Problems" }).click();
    await page.locator('.book-contents [href="#page=problems/rescue"]').click();
    await expect(section("problems/rescue").locator("svg.diagram").first()).toBeInViewport();
    await expect(section("problems/rescue").getByText("Answer:")).toBeHidden();
    await section("problems/rescue").locator("summary", { hasText: "Solution" }).click();
    await expect(section("problems/rescue").getByText("Answer:")).toBeVisible();

    for (const [fragment, heading] of Object.entries({
      "page=formula&at=proof": /prove|proof/i,
      "page=index&at=faq": /questions/i,
      faq: /questions/i,
    })) {
      await page.goto(`${file}#${fragment}`);
      await expect(page.locator("h2:target, h2:has(:target)")).toBeInViewport();
      await expect(page.locator("h2:target, h2:has(:target)")).toHaveText(heading);
    }
    await page.goto(`${file}#page=solution-15`);
    await expect(section("solution-15")).toContainText(/32,767 moves do not fit.*14 discs from A to B, in 16,383/s, {
      useInnerText: true,
    });
    await expect(section("solution-15").locator(".solution-moves")).toBeHidden();
    expect((await section("solution-10").locator(".solution-moves").textContent()).split("→")).toHaveLength(1024);

    await page.goto(`${file}#page=worksheet`);
    await section("worksheet").getByLabel("Answer key").check();
    await expect(page.locator('[data-sheet="key"]:visible')).toHaveCount(1);
    const printed = execFileSync("pdftotext", ["-", "-"], { input: await page.pdf({ format: "A4" }) }).toString();
    expect(printed.match(/\f/g)).toHaveLength(1);
    expect(printed).toContain("Answer key");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });

  test("an attachment downloads from the list at the end", async ({ page }, info) => {
    const folder = build(info, { "index.md": "# A", "b.md": "[Folha](<folha ç.txt>)", "folha ç.txt": "três discos" });
    await page.goto(`${pathToFileURL(join(folder, FILES.pt))}#page=b`);
    await page.getByRole("link", { name: "Folha", exact: true }).click();
    const [file] = await Promise.all([page.waitForEvent("download"), page.locator("li:target a").click()]);
    expect([file.suggestedFilename(), readFileSync(await file.path(), "utf8")]).toEqual(["folha ç.txt", "três discos"]);
  });
});

// A policy stops the page's scripts, and leaves the driver's own running.
inEachBrowser("with scripts refused, links land and pictures show", [/Content Security Policy/], async (tab, info) => {
  const headers = { "content-security-policy": "script-src 'unsafe-eval'" };
  const box = async (selector: string) =>
    JSON.parse(
      String(
        await tab.evaluate(
          `JSON.stringify(document.querySelector(${JSON.stringify(selector)}).getBoundingClientRect())`,
        ),
      ),
    );
  const folder = build(info, {
    "index.md": "# A",
    "b.md": "![x](<a foto.jpg>)",
    "a foto.jpg": readFileSync("tests/smoke/photo.jpg"),
  });
  const servers = [await startServer({ headers }), await startServer({ headers, folder })];
  try {
    await tab.open(servers[0].url + FILES.pt);
    await onElement(tab, '[href="#page=formula&at=proof"]', ".click()");
    await expect.poll(async () => Math.abs((await box('[id="page=formula&at=proof"]')).top)).toBeLessThan(60);
    await tab.open(`${servers[1].url + FILES.pt}#page=b`);
    await expect.poll(async () => (await box("main img")).width).toBeGreaterThan(200);
  } finally {
    for (const server of servers) server.close();
  }
});

test("an author's own markup cannot end the book, and her script runs when its page is shown", async ({
  page,
}, info) => {
  const markup =
    '<p title="</NoScript><!--page-->" id="é">x</p><noscript>Sem</noscript><script>document.title="ran"</script>';
  const folder = build(info, { "index.md": "# A", "a lição.md": `# B\n\n${markup}`, "c.md": "# C" });
  await page.goto(`${pathToFileURL(join(folder, FILES.pt))}#page=a%20li%C3%A7%C3%A3o`);
  await expect(page.locator("h1")).toHaveText(["B"]);
  await expect(page.locator("#é")).toHaveAttribute("title", "</NoScript><!--page-->");
  await expect(page.getByText("Sem", { exact: true })).toBeHidden();
  await expect(page).toHaveTitle("ran");
});
