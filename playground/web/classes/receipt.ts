// The receipt that a student sends back: their answers and never a score. docs/homework.md has the format.

import { strFromU8, strToU8 } from "fflate";
import { isCount } from "../lib/checks";
import {
  type Assignment,
  formatOf,
  type Item,
  isKnownFormat,
  isWithinLimits,
  LATEST_FORMAT,
  LIMITS,
} from "./assignment";
import { checksum } from "./checksum";
import { isPlain, ownProblem, seal, unseal } from "./own-problem";

export interface Answer {
  /** Empty if there was none. */
  last: string;
  first: string;
  attempts: number;
  hints: number;
  /** Whether the solution was opened. */
  solution: boolean;
  /** Whether the last answer came before that. */
  answeredFirst?: boolean | undefined;
}

export interface Receipt {
  name: string;
  /** The name that chose the versions, if the student has corrected their name since. */
  begunAs?: string | undefined;
  assignment: Assignment;
  /** The fingerprint of the assignment's problems at the time they were answered. */
  fingerprint: string;
  /** One for each item. */
  answers: Answer[];
}

export type Fault = "cut" | "damaged" | "newer";

/** A receipt found in a text. Searching `text` gives the same result again. `name` is empty if it is unreadable. */
export type Found = { text: string; receipt: Receipt } | { text: string; fault: Fault; name: string };

const OPENING = /HANOI(\d{1,3})\[/;
const CLOSING = /-([0-9a-f]{8})\]/;
const UNFINISHED = /^HANOI\d{1,3}\[[A-Za-z0-9+/]*(-[0-9a-f]{0,8})?$/;
/** Characters that line wrapping, quoting and emphasis add to a message. A receipt contains none of them. */
const NOISE = /[\s>|=*_~`\p{Cf}]+/gu;
/** Most keys start with this, which a receipt writes as `/`. */
const BANK_FOLDER = "problems/";
/** Enough of a broken receipt to hold its student's name. */
const STUB_LENGTH = 440;

export function writeReceipt({ name, begunAs, assignment, fingerprint, answers }: Receipt): string {
  const rows = answers.map(({ last, first, attempts, hints, solution, answeredFirst }, index) => {
    const item = writeItem(assignment.items[index] as Item);
    return [
      item,
      last,
      attempts,
      hints,
      solution && answeredFirst ? 2 : Number(solution),
      ...(first === last ? [] : [first]),
    ];
  });
  const { code, className, title, mode } = assignment;
  const extras = begunAs ? [className, begunAs] : className === code ? [] : [className];
  const json = JSON.stringify([name, code, title, Number(mode === "quiz"), fingerprint, rows, ...extras]);
  const body = btoa(strFromU8(strToU8(json), true)).replaceAll("=", "");
  // An older site would mark a corrected name's answers against the wrong versions.
  return `HANOI${begunAs ? LATEST_FORMAT : formatOf(assignment)}[${body}-${checksum(body)}]`;
}

/** Every receipt in `chat`, whole or not, once each and in order. */
export function findReceipts(chat: string): Found[] {
  const [before = "", ...pieces] = chat.replace(NOISE, "").split(OPENING);
  const found = headless(before);
  for (let index = 0; index < pieces.length; index += 2) {
    const [version = "", piece = ""] = pieces.slice(index, index + 2);
    const closing = CLOSING.exec(piece);
    found.push(read(version, piece.slice(0, closing?.index), closing?.[1]));
    if (closing) found.push(...headless(piece.slice(closing.index + closing[0].length)));
  }
  return [...new Map(found.map((one) => [one.text, one])).values()];
}

/** The last receipt of `chat`, if more text could complete it. Otherwise empty. */
export function unfinishedEnd(chat: string): string {
  const text = chat.replace(NOISE, "");
  const end = text.slice([...text.matchAll(new RegExp(OPENING, "g"))].at(-1)?.index);
  return UNFINISHED.test(end) ? end : "";
}

/** Finds the ends of receipts whose beginnings are missing. */
function headless(text: string): Found[] {
  const endings = text.match(new RegExp(CLOSING, "g")) ?? [];
  return endings.map((ending) => ({ text: `…${ending}`, fault: "cut", name: "" }));
}

function read(version: string, body: string, sum: string | undefined): Found {
  const isWhole = isKnownFormat(version) && sum === checksum(body);
  const receipt = isWhole ? parse(body) : undefined;
  if (receipt) return { text: `HANOI${version}[${body}-${sum}]`, receipt };

  const stub = body.slice(0, STUB_LENGTH).match(/^[A-Za-z0-9+/]*/)?.[0] ?? "";
  const text = `HANOI${version}[${stub}…${sum ? `-${sum}]` : ""}`;
  if (Number(version) > LATEST_FORMAT) return { text, fault: "newer", name: "" };
  return { text, fault: sum ? "damaged" : "cut", name: nameAtStart(stub) };
}

function parse(body: string): Receipt | undefined {
  try {
    const [name, code, title, isQuiz, fingerprint, rows, className = code, begunAs]: unknown[] = JSON.parse(
      decode(body),
    );
    if (!isText(name, 2 * LIMITS.name) || !isText(code) || !isText(title) || !isText(fingerprint)) return undefined;
    if (!isText(className) || !Array.isArray(rows) || rows.length === 0) return undefined;
    if (begunAs !== undefined && !isText(begunAs, 2 * LIMITS.name)) return undefined;
    const [items, answers] = [rows.map(([item]) => parseItem(item)), rows.map(parseAnswer)];
    const assignment: Assignment = { items, code, className, title, mode: isQuiz ? "quiz" : "practice" };
    return isWithinLimits(assignment)
      ? { name, ...(begunAs && { begunAs }), assignment, fingerprint, answers }
      : undefined;
  } catch {
    return undefined;
  }
}

function parseAnswer([, last, attempts, hints, solution, first = last]: unknown[]): Answer {
  if (!isText(last) || !isText(first) || !isCount(attempts) || !isCount(hints)) throw new TypeError("not an answer");
  return { last, first, attempts, hints, solution: Boolean(solution), ...(solution === 2 && { answeredFirst: true }) };
}

/** A key cannot start with `/` or `?`, so those mark the short forms. */
function writeItem(item: Item): string | unknown[] {
  if ("question" in item) {
    const { question, choices = [], position = "", expected } = item;
    return isPlain(item) ? `?${question}` : [question, choices, position, expected ? seal(item) : ""];
  }
  return item.key.startsWith(BANK_FOLDER) ? `/${item.key.slice(BANK_FOLDER.length)}` : item.key;
}

function parseItem(text: unknown): Item {
  if (Array.isArray(text)) return parseOwn(text);
  if (!isText(text)) throw new TypeError("not an item");
  if (text.startsWith("?")) return { question: text.slice(1) };
  return { key: text.startsWith("/") ? BANK_FOLDER + text.slice(1) : text };
}

function parseOwn([question, choices, position, sealed]: unknown[]): Item {
  const own =
    isText(question) && isText(sealed) && ownProblem(question, choices, position, ...unseal(sealed, question));
  if (!own) throw new TypeError("not a question");
  return own;
}

function nameAtStart(stub: string): string {
  const wholeGroups = stub.slice(0, stub.length - (stub.length % 4));
  return decode(wholeGroups).match(/^\["([^"\\]*)",/)?.[1] ?? "";
}

function decode(base64: string): string {
  return strFromU8(strToU8(atob(base64), true));
}

/** The default limit allows for characters that take two UTF-16 code units. */
function isText(value: unknown, limit = 2 * LIMITS.answer): value is string {
  return typeof value === "string" && value.length <= limit;
}
