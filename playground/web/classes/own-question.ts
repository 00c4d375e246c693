// A teacher's question that she marks herself. Its answer needs no button, since there is nothing to check it against.

import { create } from "../lib/dom";
import type { ProblemState, ProblemView } from "../lib/problems";
import { t } from "../lib/strings";
import { LIMITS } from "./assignment";

/** Puts the question at the end of `host`. */
export function showQuestion(host: HTMLElement, title: string, statement: Node, draft: string): ProblemView {
  const field = create("textarea", { rows: "4", maxlength: `${LIMITS.answer}`, "data-answer": "" }, draft);
  const element = create(
    "div",
    { class: "problem own-question" },
    create("h3", { class: "problem-title" }, title),
    statement,
    create("label", {}, t("homework.your_answer"), field),
  );
  host.append(element);
  return {
    element,
    submit: () => true,
    get state(): ProblemState {
      const text = field.value.trim();
      const attempts = text ? 1 : 0;
      return { draft: field.value, first: text, last: text, attempts, hints: 0, solution: false, right: false };
    },
  };
}
