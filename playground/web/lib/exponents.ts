// Finds the exponents in a sentence that someone typed: `2^n`, `2^(n-1)`, `10^{-3}`, `2**10` or `$2^n$`.

export interface Piece {
  text: string;
  isExponent: boolean;
}

/** A formula between dollar signs, as chat assistants write it. Prices have no power between their signs. */
const IN_DOLLARS = /\$([^\s$][^$^]*\^[^$]*[^\s$])\$/g;
/** `(n-1)`, `{k + 1}`, or a term such as `10`, `-3`, `0,5`, `n` or `2n`. In `2^3,2^4`, the comma is not a decimal mark. */
const EXPONENT = String.raw`\((?:[^()]|\([^()]*\))+\)|\{[^{}]+\}|[-−]?(?:\d+(?:[.,]\d+(?![\d^ˆ]))?(?:\p{L}(?![\p{L}\d]))?|\p{L}(?!\p{L}))`;
/** A dead key can give the circumflex `ˆ`. Two asterisks are a power only in the middle of a word, as in Python. */
const SIGN = String.raw`(?: ?[\^ˆ] ?|\*\*)`;
/** In `2^2^n`, the exponent is `2^n`. */
const POWER = new RegExp(String.raw`([\p{L}\p{N})\]])${SIGN}(${EXPONENT})((?:${SIGN}(?:${EXPONENT}))*)`, "gu");

export function splitExponents(typed: string): Piece[] {
  const text = typed.replace(IN_DOLLARS, "$1");
  const pieces: Piece[] = [];
  let done = 0;
  for (const { 0: whole, 1: base = "", 2: first = "", 3: higher, index } of text.matchAll(POWER)) {
    pieces.push({ text: text.slice(done, index) + base, isExponent: false });
    const exponent = higher ? first + higher : first.replace(/^[({](.*)[)}]$/s, "$1");
    pieces.push({ text: exponent.replaceAll("-", "−"), isExponent: true });
    done = index + whole.length;
  }
  return [...pieces, { text: text.slice(done), isExponent: false }];
}
