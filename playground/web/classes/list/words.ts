// Tells a student's name from what surrounds it in a list: numbers, column titles, greetings and the school's heading.

/** A longer cell is no name, and is cut before any pattern sees it. */
const LONGEST_CELL = 300;

/** A bullet, or a number with its signs: `12.`, `nº 3 -`, `RA: 000123451-X`, `SP123456`. */
const LEADING =
  /^(?:[-–—•·*▪◦>]+|(?:[Nn][º°o]?\.?\s?|RA:?\s?|#)?\d[\d./-]*(?:[A-Z](?![\p{L}'’.]))?[\s\-–—.)\]º°ª:]*|[A-Z]{1,3}\d{3,}\S*)\s*/u;
/** A class, such as `7B` or `7º ano`. */
const CLASS = /\s(?:\d+[º°ª]|\d[A-Z](?:\s|$))/;
/** What may follow the name in a row copied from a PDF. Each is dropped with the rest of the row. */
const TRAILING = [
  CLASS,
  // An address, a register number, a phone or a mark.
  /\s(?:\S*@|(?:RA|RM|CPF)\W{0,3}\d|\S*\d{4}|\+?\d+[\s.,-]\d|\(\d\d\))/,
  // A date, and the sex before it.
  /(?:\s[MF])?\s\d+\/\d/,
  /\s\(?(?:(?:in)?ativ[oa]|matriculad[oa]|transferid[oa]|remanejad[oa]|cursando|(?:in)?active|enrolled)\b/i,
  // A note after a dash, or a row of dots.
  /\s[-–—]\s[\p{Ll}\d]|\.{3}/u,
];
const PICTURES = /[\p{Extended_Pictographic}\p{Emoji_Modifier}✓]|\uFE0F|\u20E3/gu;

const STUDENT = "(?:alun[oa]s?|estudantes?|discentes?|educand[oa]s?|(?:student|pupil|learner)s?)";
const TITLES = {
  name: new RegExp(
    `^(?:${STUDENT}|(?:qual (?:e )?o )?(?:seu )?nomes?(?: completos?| civil| social)?(?:(?: d[oae]s?)? ${STUDENT})?|` +
      `(?:what is )?(?:your |${STUDENT} )?(?:full )?names?(?: of ${STUDENT})?)$`,
  ),
  first: /^(?:primeiro nome|prenome|nome proprio|(?:first|given) ?names?|forenames?)$/,
  last: /^(?:sobrenomes?|ultimo nome|(?:last|family) ?names?|surnames?)$/,
};
export type Title = keyof typeof TITLES;

const HEADING =
  /^(?:(?:no? )?(?:ra )?nome|turma|lista|relacao|chamada|diario|escola|colegio|e e|em?ef|governo|prefeitura|secretaria|diretoria|professora?|profa?|disciplina|serie|ano|turno|total|media|pontos|data|assinatura|(?:alun[oa]s|estudantes) d[aeo]s?|class|list|school|teacher|year|grade)(?: |$)/;
const GREETING =
  /^(?:oi|aqui|segue|bom dia|boa tarde|boa noite|obrigad[oa]|bjs|beijos|abracos?|att|atenciosamente|thanks|thank you|good (?:morning|afternoon|evening))(?: |$)/;
const STATUS =
  /^(?:(?:in)?ativ[oa]|matriculad[oa]|transferid[oa]|remanejad[oa]|(?:a|re)provad[oa]|cursando|presente|ausente|masculino|feminino|manha|tarde|noite|matutino|vespertino|noturno|sim|nao|(?:in)?active|enrolled|present|absent|(?:fe)?male|yes|no)$/;

/** Lower-case words with no accents or signs. The `(a)` of `aluno(a)` is dropped. */
function plain(text: string): string {
  const lower = text.slice(0, LONGEST_CELL).normalize("NFD").toLowerCase();
  return (lower.replace(/\p{M}|['’]|\([aoe]?s?\)|\/as?\b/gu, "").match(/[a-z0-9]+/g) ?? []).join(" ");
}

/** What a column with this title holds, if that is a student's name or a part of it. */
export function titleOf(cell: string): Title | undefined {
  const words = plain(cell);
  return (Object.keys(TITLES) as Title[]).find((title) => TITLES[title].test(words));
}

export function isGreeting(line: string): boolean {
  return GREETING.test(plain(line));
}

/** Whether a line is a title, a greeting or a total. */
export function isHeading(line: string): boolean {
  const name = nameIn(line);
  return titleOf(name) !== undefined || HEADING.test(plain(name)) || isGreeting(line) || /[!?]$|:(?: |$)/.test(name);
}

/** Whether a cell could be someone's name, and not a number, a class, an address or a status. */
export function isNameLike(cell: string): boolean {
  const name = nameIn(cell);
  return /^\p{L}[\p{L}'’. -]+/u.test(name) && !/@|:\/\//.test(name) && !STATUS.test(plain(name)) && !isHeading(name);
}

export function namesAClass(line: string): boolean {
  return CLASS.test(line.slice(0, LONGEST_CELL));
}

export function isNumbered(line: string): boolean {
  return /^\s*\d/.test(line);
}

/** The cell without its numbers and marks, and with the surname last. Empty if nothing else is left. */
export function nameIn(cell: string): string {
  let name = cell.slice(0, LONGEST_CELL).replace(PICTURES, "").replace(/\s+/g, " ").trim();
  name = name.replace(/^([*_])(.+)\1$/, "$2");
  while (LEADING.test(name)) name = name.replace(LEADING, "");
  const [label = "", ...rest] = name.split(": ");
  if (rest.length > 0 && titleOf(label)) name = rest.join(": ");
  const starts = TRAILING.map((pattern) => name.search(pattern)).filter((start) => start >= 0);
  name = name.slice(0, Math.min(name.length, ...starts)).replace(/[\s,;*|–—-]+$/, "");
  return /[\p{L}\p{N}]/u.test(name) && !/^\p{Lu}$/u.test(name) ? surnameLast(name) : "";
}

/** `Ana Lima` for `Lima, Ana`. A note in lower case, or an ending such as `Jr.`, stays where it is. */
function surnameLast(name: string): string {
  const [, surname, given = ""] = /^([^,]+), ?(\p{Lu}[^,]*)$/u.exec(name) ?? [];
  return surname && !/^(?:jr|junior|filho|neto|sr|i+)$/.test(plain(given)) ? `${given} ${surname}` : name;
}
