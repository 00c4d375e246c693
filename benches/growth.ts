// Ten times as much of one thing takes about ten times as long.

import { readFileSync } from "node:fs";
import { type Files, site } from "./corpus";
import { costOfExit, HANOI, type Row, sideBySide } from "./measure";

export const MOST_GROWTH = 12;
const HOME = "content/pt/index.md";

interface Case {
  what: string;
  /** The smaller of the two sizes. */
  count: number;
  files: (numbers: number[]) => Files;
  /** Whether the site is meant to have errors. */
  fails?: boolean;
}

const pages = (numbers: number[], text: (number: number) => string, folder = "content/pt"): Files => ({
  [HOME]: "# Início",
  ...Object.fromEntries(numbers.map((number) => [`${folder}/page-${number}.md`, text(number)])),
});

/** One page of headings, and another with a `link` for each. */
const anchors = (numbers: number[], link: (number: number) => string): Files => ({
  [HOME]: numbers.map(link).join("\n\n"),
  "content/pt/long.md": numbers.map((number) => `## Parte ${number}`).join("\n\n"),
});

const CASES: Case[] = [
  { what: "links", count: 3000, files: (all) => anchors(all, () => "[a](long.md)") },
  { what: "anchors", count: 3000, files: (all) => anchors(all, (n) => `[a](long.md#parte-${n})`) },
  { what: "wrong anchors", count: 500, files: (all) => anchors(all, (n) => `[a](long.md#prte-${n})`), fails: true },
  {
    what: "dead links in one page's HTML",
    count: 3000,
    files: (all) => anchors(all, (n) => `<a href="gone-${n}.html">a</a>`),
    fails: true,
  },
  {
    what: "pages with a dead link each",
    count: 300,
    files: (all) => pages(all, (n) => `[a](pge-${n}.md)`),
    fails: true,
  },
  {
    what: "HTML files that each link the next, beside as many unused files",
    count: 1000,
    files: (all) => ({
      [HOME]: "[a](0.html)",
      ...Object.fromEntries(all.map((n) => [`content/pt/${n}.html`, `<a href="${n + 1}.html">a</a>`])),
      ...Object.fromEntries(all.map((n) => [`content/pt/${n}.csv`, "a"])),
    }),
  },
  {
    what: "problems, with their list and the builder",
    count: 100,
    files: (all) => {
      const problem = readFileSync("content/en/problems/against-the-clock.md", "utf8");
      return { ...pages(all, () => problem, "content/pt/problems"), [HOME]: "```problems\n```\n\n```builder\n```" };
    },
  },
];

function growthRow({ what, count, files, fails }: Case): Row {
  const check = (size: number) => {
    const root = site(files(Array.from({ length: size }, (_, number) => number)));
    return () => costOfExit(fails ? 1 : 0, HANOI, "check", "--root", root);
  };
  const { few, many } = sideBySide(5, { few: check(count), many: check(10 * count) });
  const growth = many.seconds / few.seconds;
  return {
    what: `${(10 * count).toLocaleString("en")} ${what}`,
    limit: `at most ${MOST_GROWTH}× the time of a tenth`,
    measured: `${growth.toFixed(1)}×: ${many.seconds.toFixed(2)} s against ${few.seconds.toFixed(2)} s`,
    holds: growth <= MOST_GROWTH,
  };
}

export async function growthRows(): Promise<Row[]> {
  return CASES.map(growthRow);
}
