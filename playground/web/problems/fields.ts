// The field that takes each kind of answer. Whatever the kind, an answer is a text for the engine to read.

import { create } from "../lib/dom";
import { choiceLetter, type Problem, type Version } from "../lib/problems";
import { t } from "../lib/strings";
import { toNodes } from "./bank";
import { withSpokenMaths } from "./spoken-maths";

export interface Field {
  element: HTMLElement;
  read(): string;
  focus(): void;
  /** Whether the latest input discarded all of `previous`, so that the reader may want to restore it. */
  hasDiscarded?(previous: string): boolean;
}

export interface FieldOptions {
  problem: Problem;
  version: Version;
  draft: string;
  /** Normalises an answer, as the engine does. */
  tidy(typed: string): string;
  /** Submits the answer, as the button does. */
  submit(): void;
}

/** The engine's limit. */
export const LONGEST_ANSWER = 2000;
const NO_CORRECTION = { autocomplete: "off", autocorrect: "off", autocapitalize: "off", spellcheck: "false" };

let idsMade = 0;

function newId(): string {
  idsMade += 1;
  return `problem-field-${idsMade}`;
}

export function numberField({ problem: { unit }, version: { expected }, draft }: FieldOptions): Field {
  // A keypad has no way to type `5 x 10^11` or `-3/4`.
  const input = textInput(draft, { inputmode: /^(estimate|fraction)/.test(expected) ? "text" : "numeric" });
  const field = labelled(t("problems.ask.number"), input);
  if (unit) input.after(description(input, "span", unit));
  return field;
}

export function formulaField({ draft }: FieldOptions): Field {
  const input = textInput(draft, {});
  const field = labelled(t("problems.ask.formula"), input, t("problems.formula_help"));
  // A button for `^`, which is hard to reach on a phone, and a dead key on a Brazilian keyboard.
  const power = create("button", { type: "button", class: "button", "aria-label": t("problems.power") }, "^");
  power.addEventListener("click", () => {
    input.setRangeText("^", input.selectionStart ?? 0, input.selectionEnd ?? 0, "end");
    input.dispatchEvent(new Event("input", { bubbles: true }));
    input.focus();
  });
  input.after(power);
  return field;
}

export function openField({ draft }: FieldOptions): Field {
  const area = create("textarea", { "data-answer": "", rows: "5", maxlength: String(LONGEST_ANSWER) }, draft);
  return labelled(t("problems.ask.open"), area);
}

export function choiceField({ version: { choices }, draft }: FieldOptions): Field {
  const name = newId();
  const options = choices.map((html, index) => {
    const radio = create("input", { type: "radio", name, value: String(index + 1), autocomplete: "off" });
    radio.checked = radio.value === draft;
    const letter = create("b", {}, `${choiceLetter(index + 1)} `);
    return { radio, label: create("label", {}, radio, letter, create("div", {}, withSpokenMaths(toNodes(html)))) };
  });
  const legend = create("legend", {}, t("problems.ask.choice"));
  const chosen = () => options.find(({ radio }) => radio.checked)?.radio;
  return {
    element: create("fieldset", { class: "problem-choices" }, legend, ...options.map(({ label }) => label)),
    read: () => chosen()?.value ?? "",
    focus: () => (chosen() ?? options[0]?.radio)?.focus(),
  };
}

export function textInput(draft: string, attributes: Record<string, string>): HTMLInputElement {
  const input = create("input", { type: "text", "data-answer": "", ...NO_CORRECTION, ...attributes });
  input.value = draft;
  return input;
}

export function labelled(label: string, control: HTMLInputElement | HTMLTextAreaElement, help?: string): Field {
  control.id = newId();
  const element = create(
    "div",
    { class: "problem-field" },
    create("label", { for: control.id }, label),
    create("div", {}, control),
  );
  if (help) element.append(description(control, "p", help));
  return { element, read: () => control.value, focus: () => control.focus() };
}

function description(control: HTMLElement, tag: "p" | "span", text: string): HTMLElement {
  const element = create(tag, { id: newId() }, text);
  control.setAttribute("aria-describedby", element.id);
  return element;
}
