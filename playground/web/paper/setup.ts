// A teacher's choices, and their form as a link: `#problems=KEY,~1&q1=Why?&copies=30&seed=7B`.
//
// Teachers keep these links, so never rename a key. A link never includes the class list.

import type { FragmentValues } from "../lib/fragment";

export const MOST_ITEMS = 40;
export const MOST_COPIES = 200;
export const MOST_LINES = 20;
export const LONGEST_QUESTION = 500;
const LONGEST_HEADING = 80;
export const VERSION_LETTERS = "ABCD";
const DEFAULT_LINES = 4;
const DEFAULT_COPIES = "30";
const DEFAULT_CODE = "A";
/** The fields that a question may lack, each with its key in a link. */
const OPTIONAL_KEYS = [
  ["answer", "a"],
  ["choices", "choices"],
  ["position", "position"],
] as const;

export interface OwnQuestion {
  text: string;
  lines: number;
  /** As typed: a number, or which choice is right. A question with a written answer has none. */
  answer?: string | undefined;
  /** As typed, one on each line. */
  choices?: string | undefined;
  position?: string | undefined;
}

/** A problem of the bank by its key, or a question that the teacher typed. */
export type Item = string | OwnQuestion;
export type Use = "paper" | "homework" | "projector";
export type Audience = "one" | "versions" | "each";
export type Layout = "normal" | "half" | "large";

export interface Setup {
  use: Use;
  items: Item[];
  title: string;
  school: string;
  teacher: string;
  audience: Audience;
  /** As typed. It is used only when each student gets their own sheet. */
  copies: string;
  /** The number of the only copy to make. Empty for all of them. */
  only: string;
  /** The code that shuffles the versions, as typed. */
  seed: string;
  /** A link with no `class` has its code for the name. */
  className: string;
  /** Whether one sheet for all has each problem's first version, as a ready-made sheet does, whatever the code. */
  isOriginal: boolean;
  layout: Layout;
  isTest: boolean;
  /** Whether homework is checked only at the end. */
  isQuiz: boolean;
}

export function isOwn(item: Item): item is OwnQuestion {
  return typeof item !== "string";
}

export function newQuestion(): OwnQuestion {
  return { text: "", lines: DEFAULT_LINES };
}

export function readSetup(values: URLSearchParams): Setup {
  const heading = (name: string) => (values.get(name) ?? "").slice(0, LONGEST_HEADING);
  const keys = (values.get("problems") ?? "").split(",").map((key) => key.trim());
  const layout = values.get("layout");
  return {
    use: readUse(values),
    items: [...new Set(keys.filter(Boolean))].map((key) => (key.startsWith("~") ? readQuestion(key, values) : key)),
    title: heading("title"),
    school: heading("school"),
    teacher: heading("teacher"),
    audience: values.has("copies") ? "each" : values.has("versions") ? "versions" : "one",
    copies: values.get("copies") ?? DEFAULT_COPIES,
    only: values.get("only") ?? "",
    seed: values.get("seed") ?? DEFAULT_CODE,
    className: values.get("class") ?? values.get("seed") ?? "",
    layout: layout === "half" || layout === "large" ? layout : "normal",
    isOriginal: values.get("original") === "on",
    isTest: values.get("test") === "on",
    isQuiz: values.get("mode") === "quiz",
  };
}

/** A link that does not say is for paper, unless all that it sets up is a quiz. */
function readUse(values: URLSearchParams): Use {
  const named = (["paper", "homework", "projector"] as const).find((use) => use === values.get("use"));
  const isOnlyQuiz = values.get("mode") === "quiz" && !values.has("copies") && !values.has("versions");
  return named ?? (isOnlyQuiz ? "homework" : "paper");
}

function readQuestion(key: string, values: URLSearchParams): OwnQuestion {
  const number = key.slice("~".length);
  const text = (values.get(`q${number}`) ?? "").slice(0, LONGEST_QUESTION);
  const question: OwnQuestion = { text, lines: readLines(values.get(`lines${number}`) ?? "") };
  for (const [field, name] of OPTIONAL_KEYS) {
    const value = values.get(name + number);
    if (value !== null) question[field] = value;
  }
  return question;
}

export function readLines(typed: string): number {
  return /^\d+$/.test(typed) ? Math.min(Number(typed), MOST_LINES) : DEFAULT_LINES;
}

/** The items, except blank questions. */
export function usedItems({ items }: Setup): Item[] {
  return items.filter((item) => typeof item === "string" || item.text.trim());
}

/** Each item's name in a link: its key, or `~1` for the teacher's first question. */
export function namesOf(items: Item[]): string[] {
  const questions: Item[] = items.filter(isOwn);
  return items.map((item) => (typeof item === "string" ? item : `~${questions.indexOf(item) + 1}`));
}

export function linkValues(setup: Setup): FragmentValues {
  const items = usedItems(setup);
  const values: FragmentValues = {
    use: setup.use === "paper" && !setup.isQuiz ? undefined : setup.use,
    problems: namesOf(items).join(","),
    copies: setup.audience === "each" ? setup.copies : undefined,
    versions: setup.audience === "versions" ? VERSION_LETTERS.length : undefined,
    only: setup.only || undefined,
    seed: setup.seed,
    class: setup.className === setup.seed ? undefined : setup.className,
    layout: setup.layout === "normal" ? undefined : setup.layout,
    original: setup.isOriginal ? "on" : undefined,
    test: setup.isTest ? "on" : undefined,
    mode: setup.isQuiz ? "quiz" : undefined,
    title: setup.title || undefined,
    school: setup.school || undefined,
    teacher: setup.teacher || undefined,
  };
  for (const [index, question] of items.filter(isOwn).entries()) {
    values[`q${index + 1}`] = question.text.trim();
    for (const [field, name] of OPTIONAL_KEYS) values[`${name}${index + 1}`] = question[field];
    // Last, because chat apps leave trailing punctuation out of a link.
    values[`lines${index + 1}`] = question.lines;
  }
  return values;
}
