// Turns a pasted class list into rows of cells.

import Papa from "papaparse";
import { isGreeting, isNameLike } from "./words";

/** `[25/12/2026, 14:03] Ana: ` and `25/12/2026 14:03 - Ana: `, which a chat puts before a copied message. */
const CHAT_PREFIX = /^(?:\[[^\]]{0,20}\d:\d\d[^\]]{0,20}\]|[\d/]{6,10},? \d+:\d\d(?:\s?[AP]M)? -) [^:]{1,60}: /gm;
/** `Meninas: `, before a sentence of names. */
const LABEL = /^\p{L}[^\n\t;:]{0,60}: (?=\p{L}[^,\n\t;]*,[^,\n\t;]+,)/gmu;
/** What parts the names on one line. It may be the next one's number. */
const BETWEEN_NAMES = /[,;]| \/ | (?=\d\d?[.)] ?\p{Lu})/u;
const DELIMITERS = ["\t", ";", "|", ","];

export interface Table {
  rows: string[][];
  /** Whether its cells were parted by commas, as a sentence's words and `Lima, Ana` are too. */
  hasCommas: boolean;
}

export function tableOf(pasted: string): Table {
  const text = pasted
    .normalize()
    .replace(/\p{Cf}/gu, "")
    .replace(/\r\n?|[\v\f\u2028\u2029]/g, "\n")
    .replace(CHAT_PREFIX, "")
    .replace(LABEL, "");
  const all = text.split("\n").filter((line) => line.trim() && !/^sep=.$/.test(line));
  const lines = all.length > 1 ? all.filter((line) => !isGreeting(line)) : all;
  const [only = ""] = lines;
  if (lines.length === 1 && !only.includes("\t"))
    return { rows: piecesOf(only).map((piece) => [piece]), hasCommas: false };

  // The comma of `Ana Lima 7,5` parts nothing.
  const linesWith = (sign: string) => lines.filter((line) => line.replace(/ \d+,\d+/g, "").includes(sign)).length;
  const usual = DELIMITERS.find((sign) => linesWith(sign) >= lines.length / 2);
  const delimiter = usual ?? DELIMITERS.find((sign) => sign !== "," && linesWith(sign) > 0) ?? "\t";
  // A quotation mark that is never closed belongs to a nickname, and quotes no cell.
  const { data, errors } = Papa.parse(lines.join("\n"), { delimiter, newline: "\n" });
  const rows = errors.length === 0 ? data : lines.map((line) => line.split(delimiter));
  const filled = rows.map((row) => row.map((cell) => cell.trim())).filter((row) => /[\p{L}\p{N}]/u.test(row.join("")));
  return { rows: filled, hasCommas: delimiter === "," };
}

/** The names of a list that is all on one line. */
function piecesOf(line: string): string[] {
  const sentence = line.replace(/^[^,;\d]{0,60}(\d[^,;:]{0,10})?: /, "");
  const entries = sentence.split(";").filter((entry) => entry.trim());
  const hasSurnamesFirst = entries.every((entry) => entry.split(",").filter((piece) => piece.trim()).length === 2);
  if (hasSurnamesFirst && (entries.length > 1 || /^[^\p{Ll},]+,.*\p{Ll}/u.test(sentence))) return entries;
  return withLastTwoApart(sentence.split(BETWEEN_NAMES).filter((piece) => piece.trim()));
}

/** Parts `Bia e Caio` at the end of a sentence, but not the surname in `Ana Costa e Silva`. */
export function withLastTwoApart(pieces: string[]): string[] {
  const last = (pieces.at(-1) ?? "").trim().replace(/(\p{L}{3})\.$/u, "$1");
  const [before = "", after = "", ...more] = last.split(/ (?:e|and|&) /);
  const areTwo = pieces.length > 1 && more.length === 0 && isNameLike(after);
  const isSurname = before.includes(" ") && !after.includes(" ");
  return [...pieces.slice(0, -1), ...(areTwo && !isSurname ? [before, after] : [last])];
}
