// Writes CSV files that Excel opens correctly in the page's language.

import { downloadText } from "./export";
import { t, withDecimalMark } from "./strings";

export type Cell = string | number;

/** Text that a spreadsheet would run as a formula. */
const FORMULA = /^\s*[=+\-@]/;
/** Text that a spreadsheet would turn into a date or a rounded number. Integers of up to 15 digits are safe. */
const CONVERTIBLE = /^(?!\d{1,15}$)\d[\d.,/:e+-]*$/i;

export function downloadCsv(fileName: string, rows: Cell[][]): void {
  // Without the byte-order mark, Excel would not read the file as UTF-8.
  downloadText(fileName, `\uFEFF${csvText(rows)}`, "text/csv");
}

export function csvText(rows: Cell[][]): string {
  // Where the comma is the decimal sign, Excel splits at semicolons.
  const separator = t("format.decimal") === "," ? ";" : ",";
  return rows.map((row) => `${row.map(field).join(separator)}\r\n`).join("");
}

function field(cell: Cell): string {
  if (typeof cell === "number") return withDecimalMark(`${cell}`);
  const text = FORMULA.test(cell) || CONVERTIBLE.test(cell) ? `'${cell}` : cell;
  return /[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
