// One student's marks and the teacher's comments, as a chat message. It is made from that student's result alone.

import type { Problems } from "../../lib/problems";
import { t } from "../../lib/strings";
import { type Assignment, titleOf } from "../assignment";
import { itemTitle } from "../marking";
import { answerText } from "../review";
import type { Result } from "./register";
import { formatMark, scoreWords } from "./words";

/** A teacher's own question has its whole text for a title. */
const LONGEST_TITLE = 60;

export function feedbackOf(
  { student, answers, mark, waiting }: Result,
  assignment: Assignment,
  problems: Problems,
): string {
  const lines = answers.map((scored, index) => {
    const letters = [...itemTitle(scored.item, problems).replace(/\s+/g, " ")];
    const title = letters.slice(0, LONGEST_TITLE).join("") + (letters.length > LONGEST_TITLE ? "…" : "");
    const steps = scored.path && answerText(scored.answer.last, scored);
    return [`${index + 1}. ${title}`, scoreWords(scored), steps, scored.byHand?.comment].filter(Boolean).join("\n");
  });
  const total = t(waiting > 0 ? "results.feedback.so_far" : "results.feedback.mark", { mark: formatMark(mark ?? 0) });
  return [`${student.name} · ${titleOf(assignment)}\n${total}`, ...lines].join("\n\n");
}
