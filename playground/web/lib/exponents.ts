// Finds the exponents in a sentence that someone typed: `2^n`, `2^(n-1)`, `10^{-3}`, `2**10` or `$2^n$`.

export interface Piece {
  text: string;
  isExponent: boolean;
}

/** A formula between dollar signs, as chat assistants write it. Prices have no power between their signs. */
const IN_DOLLARS = /\$([^\s$][^$^]*\^[^$]*[^\s$])\$/g;
/** A dead key can give the circumflex `ˆ`. Two asterisks are a power only in the middle of a word, as in Python. */
const POWER = /([\p{L}\p{N})\]])(?: ?[\^ˆ] ?|\*\*)(\((?:[^()]|\([^()]*\))+\)|\{[^{}]+\}|[-−]?(?:\d+|\p{L}(?!\p{L})))/gu;

export function splitExponents(typed: string): Piece[] {
  const text = typed.replace(IN_DOLLARS, "$1");
  const pieces: Piece[] = [];
  let done = 0;
  for (const { 0: whole, 1: base = "", 2: exponent = "", index } of text.matchAll(POWER)) {
    pieces.push({ text: text.slice(done, index) + base, isExponent: false });
    pieces.push({ text: exponent.replace(/^[({](.*)[)}]$/s, "$1").replaceAll("-", "−"), isExponent: true });
    done = index + whole.length;
  }
  return [...pieces, { text: text.slice(done), isExponent: false }];
}
