// A class's marks, worked out from its receipts and the teacher's decisions. Nothing here is stored.

import { digest } from "../checksum";
import type { Marked } from "../marking";
import type { Rule } from "../records/classes";
import { type Entries, keyIn } from "../records/ledger";
import type { HandMark } from "../records/records";
import type { Sent, Work } from "./gather";
import type { Roll, Student } from "./roll";

export interface Decisions {
  rules: Record<Rule, boolean>;
  choices: Map<string, string>;
  marks: Entries<HandMark>;
  comments: Entries<string>;
}

/** An answer, with the outcome and the points that count. */
export interface Scored extends Marked {
  /** Whether it gets no points only because its solution was opened first. */
  isVoided: boolean;
  /** Set if a person marks it. `keys` are those of this answer in each receipt of the student that has it unchanged. */
  byHand?: { keys: string[]; mark: HandMark | undefined; comment: string };
}

/** One student in one assignment. */
export interface Result {
  student: Student;
  /** The receipts that are, or may be, this student's. */
  sent: Sent[];
  /** Whether any of them has a name that another student may have signed. */
  isShared: boolean;
  /** The one that counts. */
  counted: Sent | undefined;
  /** Whether the teacher has yet to say which receipts belong to which student of this name. */
  isInDoubt: boolean;
  answers: Scored[];
  points: number;
  /** From 0 to 10, to one decimal place. Undefined if it is left out of the mean. */
  mark: number | undefined;
  /** How many of the answers have no points yet. */
  waiting: number;
}

export interface Column {
  work: Work;
  /** From 1. */
  number: number;
  /** In the order of the register's students. */
  results: Result[];
}

export interface Register {
  students: Student[];
  columns: Column[];
  /** One for each student. */
  means: (number | undefined)[];
}

/** The receipts that may be one student's, and those among them that can be nobody else's. */
interface Claims {
  sent: Sent[];
  sure: Sent[];
}

const BY_HAND = {
  wrong: { outcome: "wrong", points: 0 },
  half: { outcome: "partial", points: 0.5 },
  right: { outcome: "right", points: 1 },
} as const;

export function registerOf(roll: Roll, handedIn: [Work, Sent[]][], decisions: Decisions): Register {
  const { students } = roll;
  const columns = handedIn.map(([work, all], index): Column => {
    const claims = new Map(students.map((student): [Student, Claims] => [student, { sent: [], sure: [] }]));
    for (const sent of all) {
      const owners = roll.ownersOf(sent.name);
      const hasChosen = (student: Student) => decisions.choices.get(choiceKey(work, student)) === digest(sent.id);
      const chooser = owners.length > 1 ? owners.find(hasChosen) : undefined;
      for (const student of chooser ? [chooser] : owners) {
        claims.get(student)?.sent.push(sent);
        if (owners.length === 1) claims.get(student)?.sure.push(sent);
      }
    }
    const results = [...claims].map(([student, own]) => resultOf(student, work, own, decisions));
    return { work, number: index + 1, results };
  });
  const means = students.map((_, row) => meanOf(columns.map(({ results }) => results[row]?.mark)));
  return { students, columns, means };
}

/** Where the teacher's choice of a receipt is stored. Its value is `digest(sent.id)`, or empty for none. */
export function choiceKey(work: Work, student: Student): string {
  return keyIn(work.key, digest(student.key));
}

/** Where the mark and the comment on an answer are stored. */
export function answerKey({ id }: Sent, index: number): string {
  return digest(`${id} ${index}`);
}

/** The mean of the marks as they are shown, so that a teacher who checks it gets the same. */
export function meanOf(marks: (number | undefined)[]): number | undefined {
  const tenths = marks.flatMap((mark) => (mark === undefined ? [] : [Math.round(mark * 10)]));
  return tenths.length > 0 ? Math.round(tenths.reduce((sum, one) => sum + one) / tenths.length) / 10 : undefined;
}

function resultOf(student: Student, work: Work, { sent, sure }: Claims, decisions: Decisions): Result {
  const choice = decisions.choices.get(choiceKey(work, student));
  const chosen = choice ? sent.find(({ id }) => digest(id) === choice) : undefined;
  const isDecided = chosen !== undefined || choice === "";
  const isInDoubt = sent.length > 0 && sure.length === 0 && !isDecided;
  // A student has seen the solutions once a quiz is finished, so a later receipt proves nothing.
  const usual = work.assignment.mode === "quiz" ? sure[0] : sure.at(-1);
  const counted = isDecided || isInDoubt ? chosen : usual;

  const answers = counted?.marks.map((_, index) => score(counted, index, sent, decisions)) ?? [];
  const points = answers.reduce((sum, answer) => sum + answer.points, 0);
  const waiting = answers.filter(({ outcome }) => outcome === "open" || outcome === "running").length;
  const ifMissing = decisions.rules["missing-is-zero"] && !isInDoubt ? 0 : undefined;
  const mark = counted ? Math.round((100 * points) / answers.length) / 10 : ifMissing;
  const isShared = sent.length > sure.length;
  return {
    student,
    sent,
    isShared,
    counted,
    isInDoubt,
    answers,
    points: Math.round(100 * points) / 100,
    mark,
    waiting,
  };
}

function score(counted: Sent, index: number, all: Sent[], { rules, marks, comments }: Decisions): Scored {
  const marked = counted.marks[index] as Marked;
  const { last, solution, answeredFirst } = marked.answer;
  const wasShown = rules["solution-voids"] && solution && !answeredFirst;
  if (wasShown && (marked.points > 0 || marked.outcome === "open"))
    return { ...marked, outcome: "wrong", points: 0, isVoided: true };
  if (marked.outcome !== "open") return { ...marked, isVoided: false };

  const isUnchanged = ({ marks: { [index]: other } }: Sent) =>
    other?.answer.last === last && other.version?.statement === marked.version?.statement;
  const keys = [...new Set([counted, ...all])].filter(isUnchanged).map((sent) => answerKey(sent, index));
  const mark = latest(marks, keys);
  return {
    ...marked,
    ...(mark && BY_HAND[mark]),
    isVoided: false,
    byHand: { keys, mark, comment: latest(comments, keys) ?? "" },
  };
}

/** The last decision under any of `keys`. The first key wins a tie. */
function latest<Value>(entries: Entries<Value>, keys: string[]): Value | undefined {
  const [last] = keys.flatMap((key) => entries.get(key) ?? []).sort((one, other) => other.at - one.at);
  return last?.value ?? undefined;
}
