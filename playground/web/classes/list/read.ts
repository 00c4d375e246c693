// Reads a class list as teachers paste it: from a school's spreadsheet, a PDF or a message. It uses no browser API.

import { type Table, tableOf, withLastTwoApart } from "./table";
import { isHeading, isNameLike, isNumbered, nameIn, namesAClass, type Title, titleOf } from "./words";

/** Characters. A school's export of one class, with all its columns, is far shorter. */
export const LONGEST_LIST = 100_000;
/** A table's heading is looked for in this many rows, and its names in this many columns. */
const MOST_SEARCHED = 30;

/** One way to take names from a table. */
export interface Reading {
  /** The numbers of its columns, from 0, joined by `+`. It is `all` if every cell is a name. */
  id: string;
  /** The titles of its columns, if the table has any. */
  title: string;
  names: string[];
}

export interface ClassList {
  names: string[];
  /** The reading that gave `names`. */
  column: string;
  /** The readings for the teacher to pick from, the likeliest first. Empty if the list is clear. */
  choices: Reading[];
}

/** `picked` is the `id` of the reading that the teacher chose. */
export function readClassList(pasted: string, picked?: string): ClassList {
  const readings = pasted.length > LONGEST_LIST ? [] : readingsOf(tableOf(pasted));
  const reading = readings.find(({ id }) => id === picked) ?? readings[0];
  return { names: reading?.names ?? [], column: reading?.id ?? "", choices: readings.length > 1 ? readings : [] };
}

function readingsOf({ rows, hasCommas }: Table): Reading[] {
  const headerAt = findHeader(rows.slice(0, MOST_SEARCHED));
  const table = headerAt >= 0 ? rows.slice(headerAt) : withoutTitles(rows);
  const [header = [], ...body] = headerAt >= 0 || standsOut(table) ? table : [[], ...table];
  const read = (columns: number[]): Reading => ({
    id: columns.join("+"),
    title: columns.map((column) => header[column] ?? "").join(" + "),
    names: body.map((row) => nameInRow(row, columns)).filter(Boolean),
  });
  if (headerAt >= 0) return withHalvesJoined(titledColumns(header).map(read));

  const columns = nameColumns(body);
  const [first = 0, second] = columns;
  if (second === undefined) return [read([first])];
  const alone = columns.map((column) => read([column]));
  const pair = [read([first, second]), read([second, first])];
  const cells = (column: number) => body.flatMap((row) => row[column] || []);
  const isMostlyOneWord = (column: number) => share(cells(column), (cell) => !nameIn(cell).includes(" ")) > 0.5;
  const names = withLastTwoApart(body.flat().filter(isNameLike)).map(nameIn);
  const all = { id: "all", title: "", names };
  if (!hasCommas || header.length > 0)
    return isMostlyOneWord(first) ? [...pair, ...alone, all] : [...alone, ...pair, all];

  // Commas part the names of a sentence, or else follow a surname.
  const isSentence = body.some((row) => row.filter(isNameLike).length > 2 || row.at(-1) === "");
  if (isSentence && body.flat().every((cell) => !cell || isNameLike(cell))) return [all];
  const isCapitals = (column: number) => cells(column).every((cell) => cell === cell.toUpperCase());
  const isClear = columns.length === 2 && (isMostlyOneWord(first) || (isCapitals(first) && !isCapitals(second)));
  return [...pair.reverse(), ...alone, all].slice(0, isClear ? 1 : undefined);
}

/** The index of the row of titles, or -1. The school's heading may have a label such as `Alunos:` above that row. */
function findHeader(rows: string[][]): number {
  const titled = rows.filter((row) => row.length > 1 && row.some(titleOf));
  const hasValue = (row: string[]) => row.some((cell) => cell.endsWith(":") || /^\d+$/.test(cell));
  const header = titled.find((row) => !hasValue(row)) ?? titled[0];
  return header ? rows.indexOf(header) : -1;
}

/** A long list may be set in two halves side by side, under the same title. */
function withHalvesJoined(readings: Reading[]): Reading[] {
  const [first, second] = readings;
  if (!first || !second || readings.some(({ title }) => title !== first.title)) return readings;
  return [{ id: "all", title: first.title, names: readings.flatMap(({ names }) => names) }, ...readings];
}

/** The columns, or pairs of them, whose titles say that they hold names. */
function titledColumns(header: string[]): number[][] {
  const titles = header.map(titleOf);
  const all = (wanted: Title) => titles.flatMap((title, column) => (title === wanted ? [column] : []));
  const [names, [first], [last]] = [all("name"), all("first"), all("last")];
  const given = first ?? names[0];
  if (last === undefined || given === undefined)
    return (names.length > 0 ? names : [given ?? last ?? 0]).map((c) => [c]);
  return [[given, last]];
}

/** The columns that mostly hold different names. With none, the one with the most text. */
function nameColumns(rows: string[][]): number[] {
  const wide = rows.filter((row) => row.length > 1);
  const sample = wide.length > 0 ? wide : rows;
  const columns = [...Array(MOST_SEARCHED).keys()].map((column) => sample.map((row) => row[column] ?? ""));
  const named = columns.map((cells) => cells.filter(isNameLike));
  const found = named.flatMap((names, column) => {
    const isVaried = new Set(names).size > 1 || sample.length === 1;
    return isVaried && names.length >= sample.length / 2 ? [column] : [];
  });
  const lengths = columns.map((cells) => cells.map(nameIn).join("").length);
  return found.length > 0 ? found : [lengths.indexOf(Math.max(...lengths))];
}

/** A row of one cell is a name that was added by hand, whatever the table's columns. */
function nameInRow(row: string[], columns: number[]): string {
  const filled = row.filter(Boolean);
  const isAlone = filled.length === 1 && (row.length === 1 || isNameLike(filled.join("")));
  const cells = isAlone ? filled : columns.map((column) => row[column] ?? "");
  return cells.some(isHeading) ? "" : cells.map(nameIn).filter(Boolean).join(" ");
}

/** Drops the lines above a table or a numbered list, or a first line that alone names the class. */
function withoutTitles(rows: string[][]): string[][] {
  const isWide = (row: string[]) => row.filter(Boolean).length > 1;
  const hasNumber = (row: string[]) => isNumbered(row.join(" ")) && !isHeading(row.join(" "));
  const isEntry = [isWide, hasNumber].find((test) => rows.filter(test).length >= 2 && share(rows, test) > 0.5);
  if (isEntry) return rows.slice(rows.findIndex(isEntry));
  const [title, ...others] = rows.filter((row) => namesAClass(row.join(" ")));
  return title === rows[0] && others.length === 0 && rows.length > 2 ? rows.slice(1) : rows;
}

/** Whether the table's first row has words above a column of numbers, and so is its heading. */
function standsOut([first = [], ...others]: string[][]): boolean {
  const isAboveNumbers = (cell: string, column: number) =>
    /^\p{L}/u.test(cell) && others.every((row) => row.length === 1 || isNumbered(row[column] ?? ""));
  return first.length > 1 && others.some((row) => row.length > 1) && first.slice(0, MOST_SEARCHED).some(isAboveNumbers);
}

function share<Item>(items: Item[], test: (item: Item) => boolean): number {
  return items.filter(test).length / Math.max(items.length, 1);
}
