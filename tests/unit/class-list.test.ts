import assert from "node:assert/strict";
import { test } from "@playwright/test";
import { LONGEST_LIST, readClassList } from "../../playground/web/classes/list/read";
import { forEachSeed, type Random } from "./random";

const NAMES = ["Ana Sá", "Bia Costa e Silva", "Caio D’Ávila"];

const CLEAR = {
  "blank lines and spare spaces": "\ufeff\n  Ana \u00a0 Sá \r\n\r\nBia Costa e Silva\rCaio D’Ávila\n",
  "one line": "Ana Sá, Bia Costa e Silva; Caio D’Ávila,",
  "a sentence": "Alunos do 7B: Ana Sá, Bia Costa e Silva, Caio D’Ávila.",
  "a register's numbers": "1. Ana Sá\n2 - Bia Costa e Silva\n03) Caio D’Ávila",
  "ordinals and bare numbers": "1º Ana Sá\n2 Bia Costa e Silva\nNº 3: Caio D’Ávila",
  "bullets and ticks": "• Ana Sá ✅\n- *Bia Costa e Silva*\n* Caio D’Ávila;",
  "Word's numbering": "1.\tAna Sá\n2.\tBia Costa e Silva\n3.\tCaio D’Ávila",
  "accents typed as separate marks": "Ana Sa\u0301\nBia Costa e Silva\nCaio D’A\u0301vila",
  "a column's title": "Nome do(a) aluno(a)\nAna Sá\nBia Costa e Silva\nCaio D’Ávila",
  "a title and a total": "7º ano B\nLista de chamada\nAna Sá\nBia Costa e Silva\nCaio D’Ávila\nTotal: 3 alunos",
  "any title above numbered lines": "Santa Rita\n1. Ana Sá\n2. Bia Costa e Silva\n3. Caio D’Ávila",
  "a chat's prefix and greeting":
    "[14:05, 25/12/2026] Secretaria: Bom dia! Segue a lista:\nAna Sá\nBia Costa e Silva\nCaio D’Ávila\nObrigada",
  "the class before the name": "Turma\tNome\n7B\tAna Sá\n7B\tBia Costa e Silva\n7B\tCaio D’Ávila",
  "the class before the name, and no heading": "7º B\tAna Sá\n7º B\tBia Costa e Silva\n7º B\tCaio D’Ávila",
  "a register number": "000123451-X\tAna Sá\n000123452-1\tBia Costa e Silva\n000123453-X\tCaio D’Ávila",
  "rows from a PDF":
    "Nº RA Nome Nascimento\n1 000123451-X Ana Sá 12/03/2013 Ativo\n2 000123452-1 Bia Costa e Silva 01/07/2013 Ativo\n" +
    "3 000123453-X Caio D’Ávila 30/11/2012 Ativo",
  "semicolons and numbers": "1;Ana Sá\n2;Bia Costa e Silva\n3;Caio D’Ávila",
  "commas and numbers": "1,Ana Sá\n2,Bia Costa e Silva\n3,Caio D’Ávila",
  "a stray tab among commas": "Nº,Nome\n1,Ana\tSá\n2,Bia Costa e Silva\n3,Caio D’Ávila",
  "labels above the titles":
    "Nome:\tE.E. Aurora\nAlunos\t3\nNº\tNome\n1\tAna Sá\n2\tBia Costa e Silva\n3\tCaio D’Ávila\n\tMédia da turma",
  "numbers after the name": "Ana Sá - RA: 000123451-X\nBia Costa e Silva 11 98765-4321\nCaio D’Ávila 123.456.789-00",
  "marks after the name": "Ana Sá 7,5\nBia Costa e Silva 8,0\nCaio D’Ávila 10,0",
  "notes after the name": "Ana Sá F 12/03/2013\nBia Costa e Silva (transferida)\nCaio D’Ávila - novo",
  "statuses and no columns": "1 Ana Sá Ativo\n2 Bia Costa e Silva Transferida\n3 Caio D’Ávila ATIVO",
  keycaps: "1️⃣ Ana Sá\n2️⃣ Bia Costa e Silva\n3️⃣ Caio D’Ávila",
  nicknames: "Nome\tApelido\nAna Sá\tAninha\nBia Costa e Silva\tBibi\nCaio D’Ávila\tCacá",
  "a subject for a title": "Matemática 7B\nAna Sá\nBia Costa e Silva\nCaio D’Ávila\nAssinatura do professor",
  "the state's heading":
    "GOVERNO DO ESTADO\nSECRETARIA DA EDUCAÇÃO\nAlunos do 7º B\nAna Sá\nBia Costa e Silva\nCaio D’Ávila",
  "a sentence among greetings": "Oi prof, tudo bem\nAna Sá, Bia Costa e Silva, Caio D’Ávila\nBjs, Márcia",
  "a greeting before a sentence": "Bom dia! Segue a lista: Ana Sá, Bia Costa e Silva, Caio D’Ávila\nObrigada",
  "a PDF's titles and dots": "Nº NOME DO ALUNO SITUAÇÃO\nAna Sá ..... 7\nBia Costa e Silva - 12 anos\nCaio D’Ávila",
  "numbers on one line": "1. Ana Sá 2. Bia Costa e Silva 3. Caio D’Ávila",
  slashes: "Ana Sá / Bia Costa e Silva / Caio D’Ávila",
  "surnames first": "Sá, Ana\nCosta e Silva, Bia\nD’Ávila, Caio",
  "surnames first on one line": "Sá, Ana; Costa e Silva, Bia; D’Ávila, Caio",
  "quoted surnames first": 'Student,ID\n"Sá, Ana",1\n"Costa e Silva, Bia",2\n"D’Ávila, Caio",3',
  "names and surnames in two columns": "Sobrenome\tNome\nSá\tAna\nCosta e Silva\tBia\nD’Ávila\tCaio",
  "an English export":
    "First Name,Last Name,Email\nAna,Sá,a@example.org\nBia,Costa e Silva,b@example.org\nCaio,D’Ávila,c@example.org",
  "the school's heading above a table":
    "E.E. Santa Rita;;\nProfessora;Marta Reis;\n;;\nNº;Nome da mãe;Aluno(a)\n1;Rita Sá;Ana Sá\n2;Eva Costa;Bia Costa e Silva\n" +
    "3;Lia D’Ávila;Caio D’Ávila",
  "an unknown heading": "Matrícula\tQuem\n101\tAna Sá\n102\tBia Costa e Silva\n103\tCaio D’Ávila",
  "a status column": "Ana Sá\tAtiva\nBia Costa e Silva\tTransferida\nCaio D’Ávila\tAtivo",
  "a Markdown table": "| Nº | Nome |\n|---|---|\n| 1 | Ana Sá |\n| 2 | Bia Costa e Silva |\n| 3 | Caio D’Ávila |",
  "a name added below a table": "Nº\tNome\tNota\n1\tAna Sá\t9\n2\tBia Costa e Silva\tB\nCaio D’Ávila",
};

for (const [form, pasted] of Object.entries(CLEAR)) {
  test(`a class list is clear with ${form}`, () => {
    const { names, choices } = readClassList(pasted);
    assert.deepEqual({ names, choices }, { names: NAMES, choices: [] });
  });
}

test("a sentence's last two names are parted, and a surname in capitals goes last", () => {
  assert.deepEqual(readClassList("Ana, Bia e Caio").names, ["Ana", "Bia", "Caio"]);
  assert.deepEqual(readClassList("Ana, Bia, Caio,\nDavi and Eva").names, ["Ana", "Bia", "Caio", "Davi", "Eva"]);
  assert.deepEqual(
    readClassList("Meninas: Ana, Bia, Eva\nMeninos: Rui, Ivo, Leo").names.join(),
    "Ana,Bia,Eva,Rui,Ivo,Leo",
  );
  assert.deepEqual(readClassList("LIMA, Ana").names, ["Ana LIMA"]);
});

test("names that look odd are kept as they were typed", () => {
  const lists = [
    ["Jean-Luc", "Bia", "Bia", "Aluno 12", "=1+1", "Rui Reis, Jr.", "Ana (gêmea)"],
    ['"Zé" Lima', "Xavier", "Nomera", "Ola Berg", "Anoa Lis"],
    ["李明"],
    [],
  ];
  for (const names of lists) assert.deepEqual(readClassList(names.join("\n")).names, names);
  assert.deepEqual(readClassList("Ana\n2. Bia").names, ["Ana", "Bia"]);
});

test("where two columns could be the students, each is offered, and the pick is obeyed", () => {
  const pasted = "1\tRita Sá\tAna Sá\n2\tEva Costa\tBia Costa";
  const { choices } = readClassList(pasted);
  const pick = choices.find(({ names }) => names.join() === "Ana Sá,Bia Costa");
  assert.deepEqual(readClassList(pasted, pick.id).names, ["Ana Sá", "Bia Costa"]);
  assert.deepEqual(readClassList("Ana\nRui", pick.id).names, ["Ana", "Rui"]);

  assert.deepEqual(readClassList("Nº\tNome\tNº\tNome\n1\tAna\t3\tEva\n2\tBia\t\t").names, ["Ana", "Bia", "Eva"]);

  const split = readClassList("Ana\tSá\nBia\tCosta e Silva");
  assert.deepEqual(split.names, ["Ana Sá", "Bia Costa e Silva"]);
  assert.ok(split.choices.length > 1);
});

const GIVEN = ["Ana", "João Pedro", "Bia", "Ítalo", "Maria Eduarda", "Xavier", "Yasmin", "Noé", "Raul"];
const FAMILY = ["Sá", "da Silva", "Lima", "D'Ávila", "Costa e Silva", "Gonçalves", "Reis-Neto", "Nunes"];

function classOf(random: Random): string[] {
  const names = random.list(4, 45, () => `${random.pick(GIVEN)} ${random.pick(FAMILY)}`);
  return random.pick([names, names.map((name) => name.toUpperCase())]);
}

test("any export of a class gives its names, with no question", () => {
  forEachSeed((random) => {
    const names = classOf(random);
    const others: [string, (row: number) => string][] = [
      ["Nº", (row) => `${row + 1}`],
      ["RA", (row) => `000${123_451 + row}-${random.pick([..."X19"])}`],
      ["Turma", () => "7º B"],
      ["Nascimento", () => `1${random.integer(0, 9)}/03/2013`],
      ["E-mail", (row) => `aluno${row}@example.org`],
      ["Situação", () => random.pick(["Ativo", "Transferido", ""])],
      ["Nota", () => random.pick(["7,5", "10", ""])],
    ];
    const columns = others.filter(() => random.pick([true, false]));
    const title = random.pick(["Nome", "NOME DO ALUNO", "Nome do(a) aluno(a)", "Estudante", "Student name"]);
    columns.splice(random.integer(0, columns.length), 0, [title, (row) => names[row]]);
    const rows = names.map((_, row) => columns.map(([, cell]) => cell(row)));
    if (random.pick([true, false])) rows.unshift(columns.map(([heading]) => heading));
    if (random.pick([true, false])) rows.unshift([random.pick(["Turma 7B - 2027", "Escola Santa Rita"])]);
    const delimiter = random.pick(["\t", ";", ","]);
    const quotesAll = random.pick([true, false]);
    const quoted = (cell: string) => (quotesAll || cell.includes(delimiter) ? `"${cell}"` : cell);
    const pasted = rows.map((row) => row.map(quoted).join(delimiter)).join(random.pick(["\n", "\r\n"]));
    assert.deepEqual({ ...readClassList(pasted), column: "" }, { names, choices: [], column: "" }, pasted);
  });
});

test("any message with a class gives its names", () => {
  forEachSeed((random) => {
    const names = classOf(random);
    const mark = random.pick(["", "• ", "- ", "N. ", "N- ", "N) ", "0N ", "Nº N - "]);
    const lines = names.map((name, row) => mark.replace(/N(?!º)/, `${row + 1}`) + name + random.pick(["", " ", " ✅"]));
    const opening = random.pick(["", "Bom dia!\n", "*Turma 7B*\n\n", "25/12/2026 14:02 - Coordenação: Alunos:\n"]);
    const pasted = opening + lines.join(random.pick(["\n", "\r\n", "\n\n"]));
    assert.deepEqual(readClassList(pasted).names, names, pasted);
  });
});

test("any text is read without an error, and one past the limit gives no names", () => {
  forEachSeed((random) => {
    const pasted = random.list(0, 8, () => random.text()).join(random.pick(["\t", ";", "\n"]));
    for (const name of readClassList(pasted).names) assert.match(name, /^\S(.*\S)?$/, pasted);
  });
  assert.equal(readClassList("Ana\n".repeat(LONGEST_LIST / 4)).names.length, LONGEST_LIST / 4);
  assert.deepEqual(readClassList(`${"Ana\n".repeat(LONGEST_LIST / 4)}B`).names, []);
});
