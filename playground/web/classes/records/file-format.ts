// The teacher's file: every record of a device, as JSON. docs/register.md has the format.
//
// Teachers keep these files for years, so every later release must open version 1.

import { isCount, isObject } from "../../lib/checks";
import type { Entries, Mergeable } from "./ledger";

const FORMAT = "hanoi-teacher";
const VERSION = 1;
/** The format's name comes first, so that even a file that was cut short is known for what it is. */
const OPENING = new RegExp(`^\\s*\\{\\s*"format"\\s*:\\s*"${FORMAT}"`);

export type Kinds = Record<string, Mergeable>;

export interface Contents {
  records: Map<string, Entries<unknown>>;
  /** How many records are damaged. */
  skipped: number;
}

export function isTeacherFile(text: string): boolean {
  return OPENING.test(text);
}

/** The keys are sorted, so that the same records give the same bytes on any device. */
export function writeFile(kinds: Kinds): string {
  const sorted = (kind: Mergeable) => Object.fromEntries([...kind.entries()].sort(([a], [b]) => (a < b ? -1 : 1)));
  const records = Object.fromEntries(Object.entries(kinds).map(([name, kind]) => [name, sorted(kind)]));
  return `${JSON.stringify({ format: FORMAT, version: VERSION, records })}\n`;
}

export function readFile(text: string, kinds: Kinds): Contents | "damaged" | "newer" {
  const file = parse(text);
  if (!isObject(file) || file.format !== FORMAT || !isCount(file.version)) return "damaged";
  if (file.version > VERSION) return "newer";
  if (!isObject(file.records)) return "damaged";
  const contents: Contents = { records: new Map(), skipped: 0 };
  for (const [name, kind] of Object.entries(kinds)) {
    const table = file.records[name] ?? {};
    if (!isObject(table)) return "damaged";
    const entries: Entries<unknown> = new Map();
    for (const [key, entry] of Object.entries(table)) {
      if (kind.isEntry(entry)) entries.set(key, entry);
      else contents.skipped += 1;
    }
    contents.records.set(name, entries);
  }
  return contents;
}

export async function mergeFile({ records }: Contents, kinds: Kinds): Promise<void> {
  for (const [name, entries] of records) await kinds[name]?.merge(entries);
}

/** A short text that changes with every decision, since each one raises a record's time. Empty if there are none. */
export function stampOf(records: Iterable<Entries<unknown>>): string {
  let [count, sum] = [0, 0n];
  for (const entries of records) {
    count += entries.size;
    for (const { at } of entries.values()) sum += BigInt(at);
  }
  return count > 0 ? `${count}-${sum}` : "";
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
