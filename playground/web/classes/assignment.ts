// An assignment, and its URL fragment: `#problems=KEY,~1&seed=7B&mode=quiz&title=…&q1=…`.
//
// People keep links for years, so treat this as a stored format. A link with no `v` is version 1.

import type { FragmentValues } from "../lib/fragment";
import type { OwnProblem, Problems } from "../lib/problems";
import { t } from "../lib/strings";
import { isPlain, ownProblem, seal, unseal } from "./own-problem";

/** A problem of the bank, a lab's task or a path, by its key, or a question that the teacher typed. */
export type Item = { key: string } | OwnProblem;

export interface Assignment {
  items: Item[];
  /** The code that shuffles the versions, as it was typed. */
  code: string;
  /** Empty if the teacher gave none. A link with no `class` uses its code. */
  className: string;
  title: string;
  mode: "practice" | "quiz";
}

export const LIMITS = { items: 40, code: 20, className: 40, title: 80, question: 500, name: 80, answer: 2000 };

/** Version 2 adds answers, choices and pictures to a teacher's questions. */
export const LATEST_FORMAT = 2;
const DEFAULT_CODE = "A";

/** Returns the assignment, or an error message if the fragment is invalid. */
export function readAssignment(values: URLSearchParams): Assignment | string {
  if (isCutShort(values)) return t("homework.fault.incomplete");
  if (!isKnownFormat(values.get("v")?.match(/^\d+/)?.[0] ?? "1")) return t("homework.fault.newer");
  const entries = (values.get("problems") ?? "").split(",").map((entry) => entry.trim());
  const items = [...new Set(entries)].filter(Boolean).map((entry) => readItem(entry, values));
  if (items.length === 0 || !items.every((item) => item !== undefined)) return t("homework.fault.incomplete");
  const code = values.get("seed")?.trim() || DEFAULT_CODE;
  const assignment: Assignment = {
    items,
    code,
    className: values.get("class")?.trim() ?? code,
    title: values.get("title")?.trim() ?? "",
    mode: values.get("mode") === "quiz" ? "quiz" : "practice",
  };
  if (isWithinLimits(assignment)) return assignment;
  const isClassTooLong = isWithinLimits({ ...assignment, className: "" });
  return t(isClassTooLong ? "homework.fault.class_too_long" : "homework.fault.too_long", LIMITS);
}

/** A link with `ends` promises a version at its end. Any other may be handwritten, and is cut only if it stops inside a pair. */
function isCutShort(values: URLSearchParams): boolean {
  if (values.has("ends") || values.has("v")) return !/^\d/.test(values.get("v") ?? "");
  const [key = "", value = ""] = [...values].at(-1) ?? [];
  if (key === "problems") return /%[\dA-F]?$/.test(value);
  if (key === "mode") return value !== "quiz" && "quiz".startsWith(value);
  return value === "" && ["seed", "mode", "title", "q"].some((known) => known.startsWith(key));
}

function readItem(entry: string, values: URLSearchParams): Item | undefined {
  if (!entry.startsWith("~")) return { key: entry };
  const value = (name: string) => values.get(name + entry.slice(1))?.trim() ?? "";
  const choices = value("choices").split("\n").filter(Boolean);
  return ownProblem(value("q"), choices, value("position"), ...unseal(value("k"), value("q")));
}

export function isKnownFormat(version: string): boolean {
  return version === "1" || version === "2";
}

/** The oldest version of a link or a receipt that can hold the assignment, so that older copies of the site read it. */
export function formatOf({ items }: Assignment): number {
  return items.every((item) => "key" in item || isPlain(item)) ? 1 : LATEST_FORMAT;
}

export function isWithinLimits({ items, code, className, title }: Assignment): boolean {
  const fits = (text: string, limit: number) => [...text].length <= limit;
  return (
    items.length <= LIMITS.items &&
    fits(code, LIMITS.code) &&
    fits(className, LIMITS.className) &&
    fits(title, LIMITS.title) &&
    items.every((item) => fits("key" in item ? item.key : item.question, LIMITS.question))
  );
}

export function fragmentOf(assignment: Assignment): FragmentValues {
  const { items, code, className, title, mode } = assignment;
  const questions: FragmentValues = {};
  let number = 0;
  const entries = items.map((item) => {
    if ("key" in item) return item.key;
    number += 1;
    // The text comes last, so that a link that is cut short lacks it, and is refused.
    questions[`k${number}`] = item.expected && seal(item);
    questions[`choices${number}`] = item.choices?.join("\n");
    questions[`position${number}`] = item.position;
    questions[`q${number}`] = item.question;
    return `~${number}`;
  });
  return {
    // First, so that a link that is cut anywhere later is known to lack its end.
    ends: "v",
    problems: entries.join(","),
    seed: code,
    class: className === code ? undefined : className,
    mode: mode === "quiz" ? mode : undefined,
    title: title || undefined,
    ...questions,
    // Last, because chat apps leave trailing punctuation, such as a question's `?`, out of a link.
    v: formatOf(assignment),
  };
}

/** The key of an item's problem. */
export function keyOf(item: Item, problems: Problems): string {
  return "key" in item ? item.key : problems.adopt(item);
}

/** The keys of the problems that come from the bank. */
export function keysOf({ items }: Assignment): string[] {
  return items.flatMap((item) => ("key" in item ? [item.key] : []));
}

/** An id for the assignment, which does not depend on the language, the class's name or how the code was typed. */
export function identityOf({ items, code, title, mode }: Assignment, problems: Problems): string {
  return JSON.stringify([problems.classCode(code), mode, title, items]);
}

export function titleOf({ title, mode }: Assignment): string {
  return title || t(`homework.untitled.${mode}`);
}

/** `Class 7B · 5 questions · Practice`. */
export function factsOf({ items, className, mode }: Assignment): string {
  const facts = [classLabel(className), t("homework.questions", { count: items.length }), t(`homework.mode.${mode}`)];
  return facts.filter(Boolean).join(" · ");
}

/** `Class 7B`, or empty for a class with no name. A name that already has the word does not get it twice. */
export function classLabel(name: string): string {
  const word = t("homework.class", { code: "" }).trim().toLowerCase();
  return !name || name.toLowerCase().startsWith(word) ? name : t("homework.class", { code: name });
}
