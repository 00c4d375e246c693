// Reads an assignment's link after a chat or a mail program has wrapped it, escaped it, or added punctuation to it.

import { stateOf } from "../lib/fragment";

/** A line break or a space, as a browser encodes it in a URL. */
const GAP = /%(?:0A|0D|20|09)/gi;
const GAP_IN_ESCAPE = /(%[\dA-F]?)(?:%(?:0A|0D|20|09))+/gi;
/** The keys whose values are a teacher's own words, and those among them that may have line breaks. */
const WORDS = /^(title|class|seed|q\d+|choices\d+)$/;
const LINES = /^(q|choices)\d+$/;
/** What follows a link in a sentence, plain or encoded: a full stop, a bracket, a quotation mark or emphasis. */
const TRAILING = /(?:[.;:!?)\]}>*_~"'`]|%(?:22|27|29|3E|5D|60|20|0A|0D|E2%80%[9A][\dA-F]))+$/i;

/** A link in a message, up to the first space and without any punctuation after it. */
const UNBROKEN = /(?:ends=v&\S*?)?problems=\S*[\p{L}\p{N}]/gu;
/** The last link of a message that has lost its white space, up to its version. */
const REJOINED = /problems=(?!.*problems=)[\w%+*.,~/=&;#-]*?[&;]v=\d/;

/** The values of the assignment at `address`. */
export function readLink(address: string): URLSearchParams {
  const fragment = address.slice(address.indexOf("#") + 1 || address.length).replace(GAP_IN_ESCAPE, "$1");
  const squeezed = stateOf(`#${fragment.replace(GAP, "").replace(TRAILING, "")}`);
  const spaced = [...stateOf(`#${fragment}`).values()];
  // The builder writes a space as `+`, so any other space in its link was added on the way.
  const unspaced = [...stateOf(`#${fragment.replace(/%(20|09)/g, "")}`).values()];
  const pairs = [...squeezed];
  if (pairs.length !== spaced.length) return squeezed;
  const mend = ([key, value]: [string, string], index: number): [string, string] => {
    if (!WORDS.test(key)) return [key, value];
    if (!squeezed.has("ends")) return [key, spaced[index] ?? value];
    return [key, LINES.test(key) ? (unspaced[index] ?? value) : value];
  };
  return new URLSearchParams(pairs.map(mend));
}

/** The values of the last assignment in `message`, which in a chat is the newest. */
export function findLink(message: string): URLSearchParams | undefined {
  const unbroken = message.match(UNBROKEN)?.at(-1);
  const isWhole = unbroken && /[&;]v=\d/.test(unbroken);
  const rejoined = message.replace(/[\s>|\p{Cf}]+/gu, "").match(REJOINED)?.[0];
  const link = isWhole ? unbroken : (rejoined ?? unbroken);
  return link === undefined ? undefined : readLink(`#${link}`);
}
