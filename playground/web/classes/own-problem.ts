// A teacher's own question in a homework link or a receipt. Both come from outside, so everything is checked.

import { isListOf, isText } from "../lib/checks";
import type { OwnProblem } from "../lib/problems";
import { checksum } from "./checksum";

export const MOST_CHOICES = 8;
export const LONGEST_CHOICE = 200;
export const MOST_DISCS = 10;
const POSITION = new RegExp(`^[ABC]{1,${MOST_DISCS}}$`);
const NUMBER = /^(number \d{1,38}|fraction -?\d{1,38}(\/[1-9]\d{0,37})?)$/;

/** The question with only the fields that it uses, in a fixed order, because its JSON identifies an assignment. */
export function ownProblem(
  question: string,
  choices: unknown,
  position: unknown,
  expected: unknown,
  answer: unknown,
): OwnProblem | undefined {
  const isChoice = (value: unknown): value is string => isText(value) && value.length <= LONGEST_CHOICE;
  if (!isListOf(isChoice)(choices) || !isText(position) || !isText(expected) || !isChoice(answer)) return undefined;
  const count = choices.length;
  const isMarkable =
    count > 0
      ? count <= MOST_CHOICES && choices.some((_, index) => expected === `choice ${index + 1} ${count}`)
      : !expected || NUMBER.test(expected);
  if (!question || !isMarkable || (position && !POSITION.test(position))) return undefined;
  return {
    question,
    ...(count > 0 && { choices }),
    ...(position && { position }),
    ...(expected && { expected, answer }),
  };
}

/** Whether it is only text, which is all that version 1 of a link or a receipt can hold. */
export function isPlain({ position, expected }: OwnProblem): boolean {
  return !position && !expected;
}

/** The answer in hexadecimal, mixed with the question so that equal answers look different. It is not a secret. */
export function seal({ question, expected, answer }: OwnProblem): string {
  const bytes = mixed(new TextEncoder().encode(`${expected}\n${answer}`), question);
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function unseal(sealed: string, question: string): [expected: string, answer: string] {
  const bytes = Uint8Array.from(sealed.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
  const [expected = "", answer = ""] = new TextDecoder().decode(mixed(bytes, question)).split("\n");
  return [expected, answer];
}

/** Mixing twice gives the bytes back. */
function mixed(bytes: Uint8Array, question: string): Uint8Array {
  const seed = checksum(question);
  return bytes.map((byte, index) => byte ^ Number.parseInt(checksum(`${index} ${seed}`).slice(0, 2), 16));
}
