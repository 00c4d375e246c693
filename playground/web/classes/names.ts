// Whether two names may be one student's: one has a typing slip, or leaves out or abbreviates part of the other.

/** A text of this many letters may have two slips, and a shorter one only one. */
const LONG_ENOUGH_FOR_TWO = 8;

/** The names are as the engine compares them: in lower case, with no accents and single spaces. */
export function mayBeSameName(one: string, other: string): boolean {
  const [words, otherWords] = [one.split(" "), other.split(" ")];
  return isClose(words.join(""), otherWords.join("")) || isWithin(words, otherWords) || isWithin(otherWords, words);
}

/** Whether each of `words` is among `whole`: as it is, with a slip, or by its start. */
function isWithin(words: string[], whole: string[]): boolean {
  return words.every((word) => whole.some((other) => other.startsWith(word) || isClose(word, other)));
}

function isClose(one: string, other: string): boolean {
  return differsBy([...one], [...other], Math.min(one.length, other.length) < LONG_ENOUGH_FOR_TWO ? 1 : 2);
}

/** A slip adds, drops or changes a letter, or swaps two. */
function differsBy(one: string[], other: string[], slips: number): boolean {
  const at = one.findIndex((letter, index) => letter !== other[index]);
  if (at < 0) return other.length - one.length <= slips;
  if (slips === 0) return false;
  const skipping = (letters: number, otherLetters: number) =>
    differsBy(one.slice(at + letters), other.slice(at + otherLetters), slips - 1);
  const isSwap = one[at] === other[at + 1] && one[at + 1] === other[at];
  return skipping(1, 1) || skipping(1, 0) || skipping(0, 1) || (isSwap && skipping(2, 2));
}
