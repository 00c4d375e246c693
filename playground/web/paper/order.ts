// A set-up that has been checked, with the copies that it makes.

import { readCount } from "../lib/numbers";
import type { OwnProblem, Problem, Problems } from "../lib/problems";
import { t } from "../lib/strings";
import { readOwn } from "./own-question";
import { isOwn, MOST_COPIES, MOST_ITEMS, namesOf, type Setup, usedItems, VERSION_LETTERS } from "./setup";

export const LONGEST_CODE = 20;
const LONGEST_NAME = 80;

export interface Student {
  name: string;
  /** The number of their copy, from 1. */
  number: number;
}

export interface Copy extends Student {
  /** `7` or `C`. Empty when there is one sheet for all. */
  label: string;
  /** The version of each problem. */
  readonly versions: number[];
}

export interface Order extends Omit<Setup, "copies" | "items"> {
  /** The key of a problem of the bank, or a teacher's question. */
  items: (string | OwnProblem)[];
  /** The problem that each item is. */
  problems: Problem[];
  /** The copies to make. */
  copies: Copy[];
  /** All the class's copies, even if only one is to be made. */
  everyCopy: Copy[];
  code: string;
  /** Printed on the sheets and their key, so that they can be matched. */
  fingerprint: string;
}

/** Returns the order, or an error message. */
export function readOrder(setup: Setup, students: Student[], bank: Problems): Order | string {
  const used = usedItems(setup);
  if (used.length === 0) return t("builder.fault.empty");
  if (used.length > MOST_ITEMS) return t("builder.fault.items", { most: MOST_ITEMS });
  const items: Order["items"] = [];
  const keys: string[] = [];
  for (const item of used) {
    if (!isOwn(item)) {
      items.push(item);
      keys.push(item);
      continue;
    }
    const own = readOwn(item, bank);
    if (typeof own === "string")
      return t("builder.fault.question", { number: setup.items.indexOf(item) + 1, fault: own });
    items.push(own);
    keys.push(bank.adopt(own, item.lines));
  }
  const problems = keys.map((key) => bank.find(key) as Problem);
  const path = problems.find(({ activity }) => activity?.kind === "path");
  if (path && setup.use !== "homework") return t("builder.fault.path", { name: path.title });

  const code = problems.some(({ pair }) => pair) ? exactCode(setup.seed) : bank.classCode(setup.seed);
  if (!code || [...exactCode(setup.seed)].length > LONGEST_CODE) return t("builder.fault.code", { most: LONGEST_CODE });
  const count = countCopies(setup, students);
  if (count < 1 || count > MOST_COPIES) return t("builder.fault.copies", { most: MOST_COPIES });
  if (students.some(({ name }) => name.length > LONGEST_NAME)) return t("builder.fault.name", { most: LONGEST_NAME });

  // A test must not be the sheet that anyone can open.
  const isOriginal = setup.isOriginal && setup.audience === "one" && !setup.isTest;
  const copy = (index: number): Copy => {
    const { name, number } = students[index] ?? { name: "", number: index + 1 };
    let versions: number[] | undefined;
    return {
      name,
      number,
      label: labelOf(setup, number),
      // Computed lazily, since doing it for a whole school would slow each keystroke.
      get versions() {
        versions ??= problems.map(({ key }) => (isOriginal ? 0 : bank.versionForCopy(code, number, key)));
        return versions;
      },
    };
  };
  const everyCopy = Array.from({ length: count }, (_, index) => copy(index));
  const only = everyCopy.find(({ number }) => String(number) === setup.only);
  const title = setup.title.trim() || t("builder.default_title");
  const fingerprint = bank.fingerprint([...namesOf(used), ...ownAnswers(items), ...(isOriginal ? [] : [`#${code}`])]);
  return {
    ...setup,
    isOriginal,
    items,
    problems,
    title,
    copies: only ? [only] : everyCopy,
    everyCopy,
    code,
    fingerprint,
  };
}

/**
 * The code that deals pairs of puzzles. It is retyped from paper to reprint a key, so case, extra spaces and the
 * encoding of accents do not matter. `7B`, `7 B` and `7ºB` must stay three codes, so that sheets in use match their keys.
 */
export function exactCode(typed: string): string {
  return typed.trim().replace(/\s+/g, " ").toUpperCase().normalize();
}

/** The answers and pictures of the teacher's questions. As with any problem, rewording one keeps the fingerprint. */
function ownAnswers(items: Order["items"]): string[] {
  return items.flatMap((item) => (typeof item === "string" ? [] : [item.expected ?? [], item.position ?? []].flat()));
}

function countCopies({ audience, copies }: Setup, students: Student[]): number {
  if (audience === "each") return students.length || Number(readCount(copies, BigInt(MOST_COPIES)) ?? 0);
  return audience === "versions" ? VERSION_LETTERS.length : 1;
}

function labelOf({ audience }: Setup, number: number): string {
  if (audience === "each") return String(number);
  return audience === "versions" ? VERSION_LETTERS.charAt(number - 1) : "";
}
