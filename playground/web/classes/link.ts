// Reads an assignment's link after a chat or a mail program has wrapped it, escaped it, or added punctuation to it.

import { stateOf } from "../lib/fragment";

/** A line break or a space, as a browser encodes it in a URL. */
const GAP = /%(?:0A|0D|20|09)/gi;
const GAP_IN_ESCAPE = /(%[\dA-F]?)(?:%(?:0A|0D|20|09))+/gi;
/** The keys whose values are a teacher's own words, and those among them that may have line breaks. */
const WORDS = /^(title|class|seed|q\d+|choices\d+)$/;
const LINES = /^(q|choices)\d+$/;
/** What follows a link in a sentence, plain or encoded: a full stop, a bracket, a quotation mark or emphasis. */
const TRAILING = /(?:[.,;:!?)\]}>*_~"'`]|%(?:22|27|29|3E|5D|60|20|0A|0D|E2%80%[9A][\dA-F]))+$/i;

const OPENING = "problems=";
/** A link in a message, up to the first space and without any punctuation after it. */
const UNBROKEN = /(?:(?:#|ends=)\S{0,200}?)?problems=\S*[\p{L}\p{N}]/gu;
/** A link in a message that has lost its white space, up to its version. */
const REJOINED = /^problems=[\w%+*.,~/=&;#-]*?[&;]v=\d/;

/** The values of the assignment at `address`. */
export function readLink(address: string): URLSearchParams {
  const fragment = address.slice(address.indexOf("#") + 1 || address.length);
  const withWholeEscapes = fragment.replace(GAP_IN_ESCAPE, "$1");
  const squeezed = stateOf(`#${withWholeEscapes.replace(GAP, "").replace(TRAILING, "")}`);
  // The builder writes a space as `+`, so any other space in its link was added on the way. A person may type one.
  const isBuilt = squeezed.has("ends");
  const texts = [...stateOf(`#${isBuilt ? withWholeEscapes.replace(/%(20|09)/g, "") : fragment}`).values()];
  const pairs = [...squeezed];
  if (pairs.length !== texts.length) return squeezed;
  const keepsGaps = isBuilt ? LINES : WORDS;
  return new URLSearchParams(
    pairs.map(([key, value], index) => [key, keepsGaps.test(key) ? (texts[index] ?? "") : value]),
  );
}

/** The values of the last assignment in `message`, which in a chat is the newest. */
export function findLink(message: string): URLSearchParams | undefined {
  const squeezed = message.replace(/[\s>|\p{Cf}]+/gu, "");
  const last = squeezed.slice(squeezed.lastIndexOf(OPENING));
  const candidate = message.match(UNBROKEN)?.at(-1);
  const unbroken =
    candidate && last.startsWith(candidate.slice(candidate.lastIndexOf(OPENING))) ? candidate : undefined;
  const link = unbroken && /[&;]v=\d/.test(unbroken) ? unbroken : (last.match(REJOINED)?.[0] ?? unbroken);
  return link === undefined ? undefined : readLink(link.replace(/^#?/, "#"));
}
