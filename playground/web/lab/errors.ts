// Explains a program's error in the page's language. MicroPython says only "invalid syntax" for most typos.

import { type Key, t } from "../lib/strings";
import type { Program } from "./mistakes";
import { definedFunctions } from "./runtime";

const BLANK = /\b_{3,}\b/;
const WITHOUT_COLON = /^\s*(def|if|elif|else|for|while|try|except)\b[^:]*$/;
const ASSIGNING_TEST = /^\s*(if|elif|while)\b[^=!<>]*=[^=]/;
const ELSE_IF = /^\s*else\s+if\b/;
/** For each language: how a function starts in the other language, and the advice to give if the code has one. */
const OTHER_LANGUAGE = {
  python: { opening: /^\s*function\s+\w+\s*\(/, advice: "lab.error.is_javascript" },
  javascript: { opening: /^\s*def\s+\w+\s*\(/, advice: "lab.error.is_python" },
} as const;

/** The line number of the first placeholder (`___`) that the learner has not filled in. */
export function lineOfBlank(code: string): number | undefined {
  const index = code.split("\n").findIndex((line) => BLANK.test(line.replace(/(#|\/\/).*/, "")));
  return index < 0 ? undefined : index + 1;
}

/** The line that defines the task's function. An error with no line came from the lab's call, and is shown there. */
export function lineOfEntry({ task, language, code }: Program): number | undefined {
  const index = code.split("\n").findIndex((line) => definedFunctions(language, line).includes(task.entry));
  return index < 0 ? undefined : index + 1;
}

export function explainError(name: string, message: string, line: number | undefined, program: Program): string {
  if (program.task.shuffled) return t("lab.error.order");
  const lines = program.code.split("\n").map((text) => text.replace(/#.*/, ""));
  const text = lines[(line ?? 0) - 1] ?? "";
  const other = OTHER_LANGUAGE[program.language];
  if (name === "SyntaxError" && lines.some((text) => other.opening.test(text))) return t(other.advice);
  if ((name === "SyntaxError" || name === "NameError") && /[“”‘’]/.test(text)) return t("lab.error.quotes");
  const unknown = message.match(/name '(.+)' isn't defined|^(\S+) is not defined|find variable: (\S+)/);
  if (unknown) return t("lab.error.name", { name: unknown[1] ?? unknown[2] ?? unknown[3] });
  if (program.language === "javascript") return name === "SyntaxError" ? t("lab.error.brackets") : "";

  if (name === "TypeError" && /argument/.test(message)) return t("lab.error.arguments");
  if (name === "TypeError" && /__add__: ('str', 'int'|'int', 'str')/.test(message))
    return t("lab.error.text_and_number");
  if (name === "NameError" && /before assignment/.test(message)) return t("lab.error.global");
  if (name === "ImportError" || name === "AttributeError") return t("lab.error.library");
  if (name === "IndentationError") return t("lab.error.indent");
  const above = lines.slice(0, (line ?? 1) - 1).findLast((earlier) => earlier.trim()) ?? "";
  return name === "SyntaxError" ? t(pythonSlip(text, above, message)) : "";
}

function pythonSlip(line: string, above: string, message: string): Key {
  const indent = (text: string) => text.length - text.trimStart().length;
  const opensBlock = above.trimEnd().endsWith(":");
  if (ELSE_IF.test(line)) return "lab.error.else_if";
  if (ASSIGNING_TEST.test(line)) return "lab.error.equals";
  if (WITHOUT_COLON.test(line) || WITHOUT_COLON.test(above)) return "lab.error.colon";
  if (/outside/.test(message) || opensBlock !== indent(line) > indent(above)) return "lab.error.indent";
  return "lab.error.brackets";
}
