// What holds for every page of the site: accessible, valid, styled, within a narrow screen, and in one language.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { HtmlValidate } from "html-validate";
import { allPages, DIST, expect, fileUrl, missingRules, test } from "./support";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
const WITH_NO_NEXT_STEP = ["search", "embed", "404"];
const validator = new HtmlValidate({ extends: ["html-validate:standard"] });

/** Words of one language that the other has no use for. */
const FOREIGN: Record<string, RegExp> = {
  pt: /(?<!\p{L})(the|and|with|discs?|pegs?|moves|undo|hint|search|print|copy|next)(?!\p{L})/iu,
  en: /(?<!\p{L})(você|não|uma|discos?|pinos?|jogadas?|desfazer|dica|buscar|imprimir|copiar)(?!\p{L})/iu,
};

async function faultsOfAccessibility(page: Page): Promise<string[]> {
  // Preloading would fetch the stylesheets, which a page on disk may not do.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ preload: false });
  const { violations } = await axe.withTags(WCAG_22_AA).analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`));
}

/** All that is shown or spoken in the page's own language, hidden parts included. */
function ownWords(): string {
  const body = document.body.cloneNode(true) as HTMLElement;
  const entries = Object.entries(JSON.parse(body.querySelector("[data-strings]")?.textContent ?? "{}"));
  const strings = entries.filter(([key]) => !key.endsWith(".js")).map(([, text]) => text);
  const language = document.documentElement.lang;
  for (const other of body.querySelectorAll(`script, style, code, textarea, [lang]:not([lang="${language}"])`)) {
    other.remove();
  }
  const labels = ["aria-label", "title", "placeholder", "alt"].flatMap((name) =>
    [...body.querySelectorAll(`[${name}]`)].map((element) => element.getAttribute(name)),
  );
  return [body.textContent, ...labels, strings.join(" ").replace(/\{\w+\}|`[^`]*`/g, "")].join(" ");
}

for (const { path, language, key } of [...allPages(), { path: "404.html", language: "pt", key: "404" }]) {
  test(path, async ({ page }) => {
    const { results } = await validator.validateString(readFileSync(join(DIST, path), "utf8"));
    expect.soft(results.flatMap(({ messages }) => messages.map((m) => `${m.message} (${m.selector})`))).toEqual([]);

    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.goto(fileUrl(path));
    await expect(page.locator("[data-widget]:not([data-widget=ready], [data-widget=still])")).toHaveCount(0);
    // The check is slow, and a page has the same markup in both languages. So each language checks one of its looks.
    if (language === "en") expect.soft(await faultsOfAccessibility(page), "light, on a desktop").toEqual([]);
    expect.soft(await missingRules(page), "rules of a stylesheet that the page does not load").toEqual([]);

    await page.setViewportSize({ width: 320, height: 640 });
    await page.emulateMedia({ colorScheme: "dark" });
    if (language === "pt") expect.soft(await faultsOfAccessibility(page), "dark, on a phone").toEqual([]);
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), "width").toBe(320);

    // A problem leads back to the list, or to the path that it is a step of.
    const wayOn = page.locator(".next-step a, .problem-way a:not([rel=next])");
    expect.soft(await wayOn.count()).toBe(WITH_NO_NEXT_STEP.includes(key) ? 0 : 1);

    const words = await page.evaluate(ownWords);
    expect.soft(words.match(new RegExp(`.{0,30}${FOREIGN[language].source}.{0,30}`, "iu"))?.[0]).toBeUndefined();
    expect.soft(words.match(/\{[a-z_]+\}/)?.[0], "a blank left unfilled").toBeUndefined();
  });
}
