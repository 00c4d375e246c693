// Who is in a class: the students of its list, and the names on receipts that are none of theirs. It uses no browser API.

import type { Join, NameKey } from "../records/classes";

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
  /** The key of the name that a name on a receipt counts for. Empty if it was left out of the class. */
  ownerOf(name: string): string;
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

  const joined = new Map(joins.map(({ from, to }) => [nameKey(from), to]));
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
  const strays = new Map<string, Student>();
  for (const name of owners.values()) {
    const key = nameKey(name);
    if (name && !counts.has(key) && !strays.has(key))
      strays.set(key, { key: `${key}#1`, name, nameKey: key, isListed: false, namesake: 0 });
  }
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const ownerKeys = new Map([...owners].map(([name, owner]) => [name, nameKey(owner)]));
  return {
    students: [...listed, ...[...strays.values()].sort((one, other) => compare(one.nameKey, other.nameKey))],
    ownerOf: (name) => ownerKeys.get(name) ?? "",
  };
}

/** The listed students who share a word with a stray name, those who share the most first. */
export function likelyOwners({ nameKey }: Student, students: Student[]): Student[] {
  const words = nameKey.split(" ").filter((word) => word.length > 2 && !/^d[oa]s$/.test(word));
  const shared = (student: Student) => student.nameKey.split(" ").filter((word) => words.includes(word)).length;
  return students.filter((student) => student.isListed && shared(student) > 0).sort((a, b) => shared(b) - shared(a));
}
