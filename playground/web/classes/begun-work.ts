// Lists the work that a student has begun on this device. They give their name first, since a device may be shared.

import { isListOf, isObject, isText } from "../lib/checks";
import { create, setText } from "../lib/dom";
import type { FragmentValues } from "../lib/fragment";
import { part } from "../lib/parts";
import type { Problems } from "../lib/problems";
import { t } from "../lib/strings";
import { type Assignment, factsOf, fragmentOf, type Item, titleOf } from "./assignment";
import { allWork, type Work } from "./work";

type Enter = (fragment: FragmentValues, student: string) => void;

export function wireBegunWork(root: HTMLElement, problems: Problems, enter: Enter, signal: AbortSignal): void {
  const field = part<HTMLInputElement>(root, "whose");

  /** A typed name shows its work at once, but only Find says that there is none. */
  function list({ type }: Event): void {
    const student = problems.nameKey(field.value);
    const rows = allWork().flatMap((work) => (work.student === student ? row(work, enter) : []));
    const none = type === "submit" ? t("homework.begun.none") : "";
    setText(part(root, "count"), rows.length > 0 ? t("homework.begun.found", { count: rows.length }) : none);
    part(root, "found").replaceChildren(...rows);
  }

  part(root, "find").addEventListener("submit", (event) => event.preventDefault(), { signal });
  part(root, "find").addEventListener("submit", list, { signal });
  field.addEventListener("input", list, { signal });
}

export function clearBegunWork(root: HTMLElement): void {
  part<HTMLInputElement>(root, "whose").value = "";
  for (const name of ["count", "found"]) part(root, name).replaceChildren();
}

function row(work: Work, enter: Enter): HTMLElement[] {
  const assignment = assignmentOf(work);
  if (!assignment) return [];
  const facts = `${factsOf(assignment)} · ${t(work.finished ? "homework.begun.finished" : "homework.begun.unfinished")}`;
  const button = create("button", { type: "button", class: "button" }, titleOf(assignment), create("small", {}, facts));
  button.addEventListener("click", () => enter(fragmentOf(assignment), work.name));
  return [create("li", {}, button)];
}

/** Reverses `identityOf`. The result goes through a fragment, so it is checked as any link is. */
function assignmentOf(work: Work): Assignment | undefined {
  const isItem = (value: unknown): value is Item => isObject(value) && (isText(value.key) || isText(value.question));
  try {
    const [code, mode, title, items] = JSON.parse(work.assignment);
    // A code with no letter or digit is stored as nothing, while a link with no code means class A.
    return isText(code) && isText(title) && isListOf(isItem)(items)
      ? { code: code || "-", className: work.className ?? code, mode, title, items }
      : undefined;
  } catch {
    return undefined;
  }
}
