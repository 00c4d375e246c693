// An assignment, and its URL fragment: `#problems=KEY,~1&seed=7B&mode=quiz&title=…&q1=…`.
//
// People keep links for years, so treat this as a stored format. A link with no `v` is version 1.

import type { FragmentValues } from "../lib/fragment";
import type { Problems } from "../lib/problems";
import { t } from "../lib/strings";

/** A problem of the bank, or a question that the teacher typed. */
export type Item = { key: string } | { question: string };

export interface Assignment {
  items: Item[];
  /** The class code, as it was typed. */
  code: string;
  title: string;
  mode: "practice" | "quiz";
}

export const LIMITS = { items: 40, code: 20, title: 80, question: 500, name: 80, answer: 2000 };

const VERSION = "1";
const DEFAULT_CODE = "A";

/** Returns the assignment, or an error message if the fragment is invalid. */
export function readAssignment(values: URLSearchParams): Assignment | string {
  if ((values.get("v") ?? VERSION) !== VERSION) return t("homework.fault.newer");
  const entries = (values.get("problems") ?? "").split(",").map((entry) => entry.trim());
  const assignment: Assignment = {
    items: [...new Set(entries)].filter(Boolean).map((entry) => readItem(entry, values)),
    code: values.get("seed")?.trim() || DEFAULT_CODE,
    title: values.get("title")?.trim() ?? "",
    mode: values.get("mode") === "quiz" ? "quiz" : "practice",
  };
  const lacksQuestion = assignment.items.some((item) => "question" in item && !item.question);
  if (assignment.items.length === 0 || lacksQuestion) return t("homework.fault.incomplete");
  return isWithinLimits(assignment) ? assignment : t("homework.fault.too_long", LIMITS);
}

function readItem(entry: string, values: URLSearchParams): Item {
  if (!entry.startsWith("~")) return { key: entry };
  return { question: values.get(`q${entry.slice(1)}`)?.trim() ?? "" };
}

export function isWithinLimits({ items, code, title }: Assignment): boolean {
  const fits = (text: string, limit: number) => [...text].length <= limit;
  return (
    items.length <= LIMITS.items &&
    fits(code, LIMITS.code) &&
    fits(title, LIMITS.title) &&
    items.every((item) => fits("key" in item ? item.key : item.question, LIMITS.question))
  );
}

export function fragmentOf({ items, code, title, mode }: Assignment): FragmentValues {
  const questions: FragmentValues = {};
  const entries = items.map((item) => {
    if ("key" in item) return item.key;
    const number = Object.keys(questions).length + 1;
    questions[`q${number}`] = item.question;
    return `~${number}`;
  });
  return {
    problems: entries.join(","),
    seed: code,
    mode: mode === "quiz" ? mode : undefined,
    title: title || undefined,
    ...questions,
    // Last, because chat apps leave trailing punctuation, such as a question's `?`, out of a link.
    v: VERSION,
  };
}

export function keysOf({ items }: Assignment): string[] {
  return items.flatMap((item) => ("key" in item ? [item.key] : []));
}

/** An id for the assignment, which does not depend on the language or on how the class code was typed. */
export function identityOf({ items, code, title, mode }: Assignment, problems: Problems): string {
  return JSON.stringify([problems.classCode(code), mode, title, items]);
}

export function titleOf({ title, mode }: Assignment): string {
  return title || t(`homework.untitled.${mode}`);
}

/** `Class 7B · 5 questions · Practice`. */
export function factsOf({ items, code, mode }: Assignment): string {
  const facts = [t("homework.class", { code }), t("homework.questions", { count: items.length })];
  return [...facts, t(`homework.mode.${mode}`)].join(" · ");
}
