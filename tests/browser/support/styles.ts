// A page's stylesheet leaves out the rules of other activities. None of those may be for something that it has.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { DIST } from "./site";

let sheets: Record<string, string> | undefined;

function siteSheets(): Record<string, string> {
  const names = readdirSync(join(DIST, "assets")).filter((name) => /^site-.*\.css$/.test(name));
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(DIST, "assets", name), "utf8")]));
}

/** The selectors that match on a page with an activity, and that only other pages' stylesheets have. */
export function missingRules(page: Page): Promise<string[]> {
  sheets ??= siteSheets();
  return page.evaluate((sheets) => {
    const selectorsOf = (rules: CSSRuleList): string[] =>
      [...rules].flatMap((rule) => {
        if (rule instanceof CSSStyleRule) return rule.selectorText;
        return rule instanceof CSSGroupingRule ? selectorsOf(rule.cssRules) : [];
      });
    const read = (css: string) => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(css);
      return selectorsOf(sheet.cssRules);
    };
    const name = Object.keys(sheets).find((name) => document.querySelector(`link[href$="/${name}"]`));
    if (!name) return [];
    const own = new Set(read(sheets[name] ?? ""));
    const others = new Set(Object.values(sheets).flatMap(read));
    // A rule for a pseudo-element counts if its element is there.
    const matches = (selector: string) => document.querySelector(selector.replace(/::[a-z-]+/g, ":is(*)"));
    return [...others].filter((selector) => !own.has(selector) && matches(selector));
  }, sheets);
}
