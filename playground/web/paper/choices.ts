// The choices of a teacher's own question, as she types or pastes them.

/** The letter or bullet that a pasted choice starts with: `a)`, `(B)`, `c.` or `•`, and a box to tick: `( )`. */
const CHOICE_MARK = /^(\(?[a-h]\)\s*|[a-h]\.\s+|•\s*)?(\(\s*\)\s*|\[\s*\]\s*)?/i;

/** One choice for each line that has text. If most lines have their own letter, the letters are dropped. */
export function readChoices(typed: string): string[] {
  const lines = typed.split(/[\r\n]/).flatMap((line) => line.trim() || []);
  const bare = lines.map((line) => line.replace(CHOICE_MARK, "") || line);
  return 2 * bare.filter((line, index) => line !== lines[index]).length > lines.length ? bare : lines;
}

/** The number of the choice that `2`, `b` or `(B)` names. 0 if it names none. */
export function readRightChoice(typed: string): number {
  const name = typed.replace(/[\s().]/g, "").toLowerCase();
  return /^[a-h]$/.test(name) ? "abcdefgh".indexOf(name) + 1 : Number(/^\d$/.test(name) ? name : 0);
}
