// A class's register as a workbook: the marks on the first sheet, and then a sheet for each assignment.

import writeExcelFile, { type Row } from "write-excel-file/universal";
import type { Cell } from "../../lib/csv";
import type { Problems } from "../../lib/problems";
import { t } from "../../lib/strings";
import type { Register, Result } from "./register";
import { isProvisional } from "./register-table";
import { spreadsheetRows } from "./spreadsheet";
import { headingOf, labelOf } from "./words";

/** Excel's limit. */
const LONGEST_SHEET_NAME = 31;
/** In characters. */
const WIDTHS = { name: 32, other: 14 };

export function workbookOf(register: Register, className: string, problems: Problems): Promise<Blob> {
  const details = register.columns.map((column) => {
    const [head = [], ...rows] = spreadsheetRows(column, className, problems);
    return sheet(
      headingOf(column),
      head,
      rows.map((row) => row.map((value) => typed(value))),
    );
  });
  return writeExcelFile([registerSheet(register), ...details]).toBlob();
}

function registerSheet({ students, columns, means }: Register) {
  const rows = students.map((student, row) => {
    const results = columns.map((column) => column.results[row] as Result);
    const pending = columns.filter((_, index) => isProvisional(results[index] as Result)).map(({ number }) => number);
    const note = pending.length > 0 ? t("results.pending", { numbers: pending.join(", ") }) : "";
    const marks = [...results.map(({ mark }) => mark), means[row]];
    return [typed(labelOf(student)), ...marks.map((mark) => typed(mark ?? "", "0.0")), typed(note)];
  });
  const notes = rows.some((row) => row.at(-1)) ? [t("results.notes")] : [];
  const head = [t("homework.results.name"), ...columns.map(headingOf), t("results.mean"), ...notes];
  return sheet(t("results.sheet"), head, rows);
}

/** Text has the text format too, so that `=1+1` and `007` stay as they are when the cell is edited. */
function typed(value: Cell, format?: string): Row[number] {
  if (typeof value === "number") return { type: Number, value, ...(format && { format }) };
  return value ? { type: String, value, format: "@" } : null;
}

function sheet(name: string, head: Cell[], rows: Row[]) {
  const titles = head.map((value) => ({ type: String, value: `${value}`, fontWeight: "bold" as const, wrap: true }));
  return {
    sheet: sheetName(name),
    data: [titles, ...rows],
    columns: head.map((_, index) => ({ width: index === 0 ? WIDTHS.name : WIDTHS.other })),
    stickyRowsCount: 1,
    stickyColumnsCount: 1,
  };
}

/** Without the signs that Excel refuses. An assignment's number keeps its name unique. */
function sheetName(title: string): string {
  const words = title.match(/[\p{L}\p{M}\p{N}.,()-]+/gu) ?? [];
  return words
    .join(" ")
    .slice(0, LONGEST_SHEET_NAME)
    .replace(/\p{Cs}$/u, "")
    .trim();
}
