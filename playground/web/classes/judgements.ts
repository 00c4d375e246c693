// What this device found when it ran each receipt's program. It is a cache, and holds no code and no name.

import { isCount, isObject, isText } from "../lib/checks";
import { type Judgement, VERDICTS } from "../lib/lab";
import { openStore } from "../lib/storage/local";
import { digest } from "./checksum";

type Stored = Judgement & { id: string };
/** A program is `unrunnable` if the sandbox or its language did not start. */
type Finding = Judgement | "unrunnable";

/** Beyond this many, the oldest are dropped, and their programs are run again if they are needed. */
const MOST_STORED = 5000;

function isStored(value: unknown): value is Stored {
  return (
    isObject(value) &&
    isText(value.id) &&
    VERDICTS.some((verdict) => verdict === value.verdict) &&
    [value.discs, value.line].every((number) => number === undefined || isCount(number))
  );
}

const store = openStore("programs", { empty: [], isQuiet: () => true });
const stored = store.collection(isStored, { keyOf: ({ id }) => id });
/** The store is read once, since every receipt of a class asks. */
let findings: Map<string, Finding> | undefined;

function allFindings(): Map<string, Finding> {
  findings ??= stored.all();
  return findings;
}

export function programId(taskFingerprint: string, answer: string): string {
  return taskFingerprint + digest(answer);
}

export function judgementOf(id: string): Finding | undefined {
  return allFindings().get(id);
}

/** A failure to start, or a run out of time, may be the device's fault. It lasts only until the page is left. */
export function remember(id: string, finding: Finding): void {
  allFindings().set(id, finding);
  if (finding === "unrunnable" || finding.isLate) return;
  const { verdict, discs, line } = finding;
  const dropped = [...stored.all().keys()].slice(MOST_STORED - 1).map((old): [string, undefined] => [old, undefined]);
  stored.setAll([...dropped, [id, { id, verdict, discs, line }]]);
}

export function forgetJudgements(): void {
  findings = undefined;
  store.erase();
}
