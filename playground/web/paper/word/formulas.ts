// Rewrites the formulas that LibreOffice would show with a "¿". They look the same in Word.

import { findAll } from "../../lib/dom";

const MATHML = "http://www.w3.org/1998/Math/MathML";
const BRACKETS: Record<string, string> = { ")": "(", "]": "[", "}": "{" };

export function repairFormulas(paper: HTMLElement): void {
  for (const script of findAll<Element>(paper, "msup, msub, msubsup")) takeWholeBracket(script);
  for (const row of findAll<Element>(paper, "math, mtd")) giveOperands(row);
}

/** In `(a + b)^2`, MathML raises only the `)`. */
function takeWholeBracket(script: Element): void {
  const closing = script.firstElementChild;
  const opening = BRACKETS[closing?.textContent ?? ""];
  if (!closing || !opening) return;
  const inside = [closing];
  let depth = 1;
  for (let before = script.previousElementSibling; before && depth > 0; before = before.previousElementSibling) {
    if (before.textContent === closing.textContent) depth += 1;
    if (before.textContent === opening) depth -= 1;
    inside.unshift(before);
  }
  if (depth > 0) return;
  const base = document.createElementNS(MATHML, "mrow");
  base.append(...inside);
  script.prepend(base);
}

/** A row that starts or ends with a sign such as `=` gets an invisible operand there. */
function giveOperands(row: Element): void {
  const signs = findAll<Element>(row, "mi, mn, mo, mtext").filter((token) => token.textContent);
  const needsOperand = (token?: Element) => token?.localName === "mo" && /[=≈<>≤≥≠+×⋅÷←→]/.test(token.textContent);
  const operand = () => Object.assign(document.createElementNS(MATHML, "mtext"), { textContent: "\u200b" });
  if (needsOperand(signs[0])) signs[0]?.before(operand());
  if (needsOperand(signs.at(-1))) signs.at(-1)?.after(operand());
}
