// A page loads activities.css and maths.css only if it needs them. It must have nothing that the others style.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { DIST } from "./site";

function stylesheet(name: string): string {
  const file = readdirSync(join(DIST, "assets")).find((file) => file.startsWith(`${name}.`) && file.endsWith(".css"));
  if (!file) throw new Error(`${DIST} has no ${name}.css`);
  return readFileSync(join(DIST, "assets", file), "utf8");
}

/** The selectors that match on the page and that are in none of the stylesheets that it loads. */
export function missingRules(page: Page): Promise<string[]> {
  const sheets = Object.fromEntries(["site", "activities", "maths"].map((name) => [name, stylesheet(name)]));
  return page.evaluate((sheets) => {
    const selectorsOf = (rules: CSSRuleList): string[] =>
      [...rules].flatMap((rule) => {
        if (rule instanceof CSSStyleRule) return rule.selectorText;
        return rule instanceof CSSGroupingRule ? selectorsOf(rule.cssRules) : [];
      });
    const read = (name: string) => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(sheets[name] ?? "");
      return selectorsOf(sheet.cssRules);
    };
    // The 404 page holds site.css itself.
    const isLoaded = (name: string) => name === "site" || document.querySelector(`link[href*="assets/${name}."]`);
    const own = new Set(Object.keys(sheets).filter(isLoaded).flatMap(read));
    // A rule for a pseudo-element counts if its element is there.
    const matches = (selector: string) => document.querySelector(selector.replace(/::[a-z-]+/g, ":is(*)"));
    return Object.keys(sheets)
      .flatMap(read)
      .filter((selector) => !own.has(selector) && matches(selector));
  }, sheets);
}
