// How each kind of problem behaves in the browser. The type check fails until every kind in the engine has a row.

import type { Kind, KindOnPaper } from "../lib/problems";
import type { Key } from "../lib/strings";
import { choiceField, type Field, type FieldOptions, formulaField, numberField, openField } from "./fields";
import { movesField } from "./moves-field";
import { pairField } from "./pair-field";

interface Traits extends KindOnPaper {
  field(options: FieldOptions): Field;
  /** The label of the submit button, in practice mode. */
  button: Key;
}

export const KINDS: Record<Kind, Traits> = {
  number: { field: numberField, button: "problems.check", hasChecker: false, keyAnswers: "table" },
  choice: { field: choiceField, button: "problems.check", hasChecker: false, keyAnswers: "table" },
  formula: { field: formulaField, button: "problems.check", hasChecker: true, keyAnswers: "table" },
  moves: { field: movesField, button: "problems.check", hasChecker: true, keyAnswers: "together" },
  pair: { field: pairField, button: "problems.check", hasChecker: false, keyAnswers: "by copy" },
  open: { field: openField, button: "problems.compare", hasChecker: false, keyAnswers: "apart" },
};
