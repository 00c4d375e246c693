// A field for each puzzle of a pair: its moves, or only their number.

import { create } from "../lib/dom";
import { PAIR_SEPARATOR, type Puzzle, puzzleLetter } from "../lib/problems";
import { t } from "../lib/strings";
import { toNodes } from "./bank";
import { type Field, type FieldOptions, labelled, textInput } from "./fields";
import { movesField } from "./moves-field";

export function pairField(options: FieldOptions): Field {
  const drafts = options.draft.split(PAIR_SEPARATOR);
  const halves = () => fields.map((field) => field.read().replaceAll(PAIR_SEPARATOR, " "));
  const half = (puzzle: Puzzle, index: number): Field => {
    const draft = drafts[index] ?? "";
    if (!puzzle.board) {
      const field = labelled(t("problems.ask.minimum"), textInput(draft, { inputmode: "numeric" }));
      return { ...field, element: create("div", {}, toNodes(puzzle.picture), field.element) };
    }
    return movesField({
      ...options,
      version: { ...options.version, puzzles: [puzzle] },
      draft,
      // The engine reads only whole answers, so these moves stand in for the other half too.
      tidy: (typed) => options.tidy([typed, typed].join(PAIR_SEPARATOR)).split(PAIR_SEPARATOR)[index] ?? "",
      submit: () => halves().every(Boolean) && options.submit(),
    });
  };
  const fields = options.version.puzzles.map(half);
  const group = ({ element }: Field, index: number) =>
    create("fieldset", {}, create("legend", {}, puzzleLetter(index)), element);
  return {
    element: create("div", { class: "problem-pair" }, ...fields.map(group)),
    read: () => (halves().some(Boolean) ? halves().join(PAIR_SEPARATOR) : ""),
    focus: () => (fields.find((field) => !field.read()) ?? fields[0])?.focus(),
    hasDiscarded: (previous) =>
      fields.some((field, index) => field.hasDiscarded?.(previous.split(PAIR_SEPARATOR)[index] ?? "")),
  };
}
