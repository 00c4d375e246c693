// The versions of a `pair` problem. The bank holds the first, and the engine deals the others into the same HTML.

import { classSet, type PairPuzzle, pair, pairVersions } from "wasm:problems";
import { create, find, findAll } from "../lib/dom";
import { part } from "../lib/parts";
import type { Puzzle, Version } from "../lib/problems";

/** Each level's pairs in the order of their versions, and the last class set that was dealt. */
const versionsByLevel = new Map<string, string[]>();
const lastSets = new Map<string, { code: string; pairs: string[] }>();

export function pairVersion(level: string, first: Version, index: number): Version {
  const dealt = pair(level, versionsOf(level)[index] ?? "");
  if (!dealt) throw new Error(`the level ${level} has no pair ${index}`);
  const puzzle = (model: Puzzle, place: number): Puzzle => {
    const { from, minimum, svg } = dealt.puzzles[place] as PairPuzzle;
    const board = edited(model.board, (root) => root.querySelector("[data-board]")?.setAttribute("data-from", from));
    const picture = edited(model.picture, (root) => {
      find(root, "svg").outerHTML = svg;
    });
    return { ...model, from, minimum, board, picture };
  };
  const answer = edited(first.answer, (root) => {
    for (const [place, line] of findAll(root, ".pair-answer").entries()) {
      const { stacks, working, moves } = dealt.puzzles[place] as PairPuzzle;
      part(line, "stacks").textContent = stacks;
      part(line, "working").textContent = working;
      find(line, "[data-moves]").textContent = moves;
    }
  });
  return { ...first, expected: dealt.expected, answer, puzzles: first.puzzles.map(puzzle) };
}

/** The version that a copy gets. Once every pair has been dealt, they repeat. */
export function pairForCopy(level: string, code: string, copy: number): number {
  const last = lastSets.get(level);
  const pairs = last?.code === code ? last.pairs : (classSet(level, code) ?? []);
  lastSets.set(level, { code, pairs });
  return versionsOf(level).indexOf(pairs[(copy - 1) % pairs.length] ?? "");
}

function versionsOf(level: string): string[] {
  const versions = versionsByLevel.get(level) ?? pairVersions(level) ?? [];
  versionsByLevel.set(level, versions);
  return versions;
}

function edited(html: string, edit: (root: DocumentFragment) => void): string {
  const template = create("template");
  template.innerHTML = html;
  edit(template.content);
  return template.innerHTML;
}
