// A class list as teachers paste it: from a register, a spreadsheet or a message.

/** A register's number or a bullet: `12.`, `12 -`, `12)`, `•`. */
const LIST_MARK = /^(\d+\s*[-–—.)º°:]+\s*|\d+\s+|[-–—•*]\s+)/;
const COLUMN_TITLE =
  /^(nomes?( completo| do aluno| do estudante)?|alun[oa]s?|estudantes?|(full )?names?|students?):?$/i;

/** One name for each line that has one. A list on a single line is split at its commas or semicolons. */
export function readClassList(pasted: string): string[] {
  const lines = pasted.trim().split(/[\r\n]+/);
  const entries = lines.length > 1 ? lines : pasted.split(/[,;]/);
  return entries
    .slice(hasHeading(entries) ? 1 : 0)
    .map(nameIn)
    .filter(Boolean);
}

/** Whether the first row names the columns, or is the only one with no number. */
function hasHeading([first = "", ...others]: string[]): boolean {
  const isNumbered = (row: string) => /^\s*\d/.test(row);
  const standsOut = others.length > 1 && others.every(isNumbered) && !isNumbered(first);
  return standsOut || first.split("\t").some((cell) => COLUMN_TITLE.test(cell.trim()));
}

/** The name in a row. In a spreadsheet's row, it is the first cell that has a letter. */
function nameIn(row: string): string {
  const cell = row.split("\t").find((text) => /\p{L}/u.test(text)) ?? row;
  return cell.trim().replace(LIST_MARK, "").replace(/\s+/g, " ").normalize();
}
