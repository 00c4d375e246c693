// The bank, as src/widgets/bank.rs writes it. A problem's versions are unpacked when first asked for.

import { create, findAll } from "../lib/dom";
import type { Problem, Version } from "../lib/problems";
import { unpack } from "../lib/unpack";
import { type ActivityPage, activitiesOf } from "./activities";
import { pairVersion } from "./pairs";

export interface Entry extends Problem {
  packed: string;
}

declare global {
  /** Set by the bank's script, on a page that may show any problem. */
  var hanoiProblemBank: Entry[] | undefined;
  var hanoiActivityPages: ActivityPage[] | undefined;
}

const unpacked = new Map<string, Version[]>();
/** The problems that were made in the browser, by key. */
const added = new Map<string, Entry>();
let activities: Entry[] | undefined;

/** The whole bank, or else the problems that the page holds. */
export function allProblems(): readonly Entry[] {
  const read = (excerpt: Element): Entry[] => JSON.parse(excerpt.textContent);
  globalThis.hanoiProblemBank ??= findAll(document, "script[data-problem-bank]").flatMap(read);
  return globalThis.hanoiProblemBank;
}

/** Their pages are parsed when first asked for. */
export function allActivities(): readonly Entry[] {
  activities ??= globalThis.hanoiActivityPages?.flatMap(activitiesOf).map(([problem, version]) => {
    unpacked.set(problem.key, [version]);
    return problem;
  });
  return activities ?? [];
}

export function findProblem(key: string): Entry | undefined {
  const hasKey = (problem: Entry) => problem.key === key;
  return added.get(key) ?? allProblems().find(hasKey) ?? allActivities().find(hasKey);
}

export function addProblem(problem: Entry, version: Version): void {
  added.set(problem.key, problem);
  unpacked.set(problem.key, [version]);
}

export function problemOf(key: string): Entry {
  const problem = findProblem(key);
  if (!problem) throw new Error(`the bank has no problem ${key}`);
  return problem;
}

export function versionOf(key: string, index: number): Version {
  const versions: Version[] = unpacked.get(key) ?? JSON.parse(new TextDecoder().decode(unpack(problemOf(key).packed)));
  unpacked.set(key, versions);
  const [first, { pair }] = [versions[0], problemOf(key)];
  if (first && pair) versions[index] ??= pairVersion(pair, first, index);
  const version = versions[index];
  if (!version) throw new Error(`the problem ${key} has no version ${index}`);
  return version;
}

/** Parses the bank's HTML, and rewrites each URL to work from this page. */
export function toNodes(text: string): DocumentFragment {
  const template = create("template");
  template.innerHTML = text;
  for (const name of ["href", "src", "poster"]) {
    for (const element of findAll(template.content, `[${name}]`)) {
      element.setAttribute(name, fromHere(element.getAttribute(name) ?? "", name));
    }
  }
  return template.content;
}

/** Looks up a URL in the table that the generator puts in the page. External URLs are not in it, and are unchanged. */
function fromHere(address: string, attribute: string): string {
  const tables = findAll<HTMLTemplateElement>(document, "template[data-problem-links]");
  const entries = tables.flatMap((table) => findAll(table.content, attribute === "href" ? "a" : "img"));
  const entry = entries.find((entry) => (entry.getAttribute("alt") ?? entry.textContent) === address);
  return entry?.getAttribute("href") ?? entry?.getAttribute("src") ?? address;
}
