// Who is in a class: the students of its list, and the names on receipts that are none of theirs. It uses no browser API.

import type { Join, NameKey } from "../records/classes";
import type { Sent } from "./gather";

export interface Student {
  /** It differs between students of one name. */
  key: string;
  name: string;
  nameKey: string;
  isListed: boolean;
  /** From 1, among the students of this name. It is 0 if no other has the name. */
  namesake: number;
}

export interface Roll {
  /** The list in its own order, and then the other names in alphabetical order. */
  students: Student[];
  /** The students whom a name on a receipt may mean. There are none if it was left out of the class. */
  ownersOf(name: string): Student[];
}

export function rollOf(list: string[], signed: string[], joins: Join[], nameKey: NameKey): Roll {
  const keys = list.map(nameKey);
  const counts = new Map<string, number>();
  const listed = keys.map((key, index): Student => {
    const namesake = (counts.get(key) ?? 0) + 1;
    counts.set(key, namesake);
    return { key: `${key}#${namesake}`, name: list[index] ?? "", nameKey: key, isListed: true, namesake };
  });
  for (const student of listed) if (counts.get(student.nameKey) === 1) student.namesake = 0;

  const joined = new Map(joins.flatMap(({ from, to, isShared }) => (isShared ? [] : [[nameKey(from), to]])));
  const sharing = joins.filter(({ isShared }) => isShared).map(({ from }) => nameKey(from));
  const byKey = new Map(sharing.map((key) => [key, counts.has(key) ? [] : likelyOwners(key, listed)]));
  const add = (student: Student) => byKey.set(student.nameKey, [...(byKey.get(student.nameKey) ?? []), student]);
  for (const student of listed) add(student);
  /** A student's name may have been corrected in the list since, and the old spelling joined to the new. */
  const resolve = (name: string) => {
    const seen = new Set<string>();
    for (let key = nameKey(name); !counts.has(key) && joined.has(key) && !seen.has(key); key = nameKey(name)) {
      seen.add(key);
      name = joined.get(key) ?? "";
    }
    return name;
  };
  const owners = new Map([...new Set(signed)].map((name) => [name, resolve(name)]));
  const strays: Student[] = [];
  for (const name of owners.values()) {
    const key = nameKey(name);
    if (!name || byKey.get(key)?.length) continue;
    const stray = { key: `${key}#1`, name, nameKey: key, isListed: false, namesake: 0 };
    strays.push(stray);
    add(stray);
  }
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const ownerKeys = new Map([...owners].map(([name, owner]) => [name, nameKey(owner)]));
  return {
    students: [...listed, ...strays.sort((one, other) => compare(one.nameKey, other.nameKey))],
    ownersOf: (name) => byKey.get(ownerKeys.get(name) ?? "") ?? [],
  };
}

/** One assignment's receipts, with the name that a student has since corrected replaced, unless the list has it. */
export function withCorrectedNames(all: Sent[], listedKeys: Set<string>): Sent[] {
  const corrections = new Map<string, string>();
  const correct = (sent: Sent): Sent => {
    const name = corrections.get(sent.nameKey) ?? sent.name;
    if (sent.formerKey && !listedKeys.has(sent.formerKey)) corrections.set(sent.formerKey, name);
    return name === sent.name ? sent : { ...sent, name };
  };
  return [...all].reverse().map(correct).reverse();
}

/** The listed students who share a word with a stray name, those who share the most first. */
export function likelyOwners(nameKey: string, students: Student[]): Student[] {
  const words = nameKey.split(" ").filter((word) => word.length > 2 && !/^d[oa]s$/.test(word));
  const shared = (student: Student) => student.nameKey.split(" ").filter((word) => words.includes(word)).length;
  return students.filter((student) => student.isListed && shared(student) > 0).sort((a, b) => shared(b) - shared(a));
}
