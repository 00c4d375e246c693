// Which copy each student of a class list gets. Once sheets are printed, editing the list must not change that.

/** Two spellings are one student's if this share of the longer one is unchanged. */
const SAME_STUDENT = 0.6;

/**
 * The copy number of each name, from 1. `seats` has the name that each copy had before.
 *
 * A name that is new takes the copy of a similar name that has gone, since it is probably a corrected spelling.
 * Otherwise it takes the first copy that is free.
 */
export function copyNumbers(names: string[], seats: string[]): number[] {
  const taken = new Set<number>();
  const take = (isOwn: (seat: string) => boolean) => {
    const number = seats.findIndex((seat, index) => !taken.has(index + 1) && isOwn(seat)) + 1;
    taken.add(number);
    return number;
  };
  const firstFree = () => {
    let number = 1;
    while (taken.has(number)) number += 1;
    taken.add(number);
    return number;
  };
  const same = names.map((name) => take((seat) => seat === name));
  const similar = names.map((name, index) => same[index] || take((seat) => isSimilar(seat, name)));
  return similar.map((number) => number || firstFree());
}

/** `seats` with each of `names` on its copy. A student who has left keeps theirs until another needs it. */
export function withSeated(names: string[], seats: string[]): string[] {
  const seated = [...seats];
  for (const [index, number] of copyNumbers(names, seats).entries()) seated[number - 1] = names[index] ?? "";
  return seated;
}

function isSimilar(one: string, other: string): boolean {
  const shorter = Math.min(one.length, other.length);
  let [start, end] = [0, 0];
  while (start < shorter && one[start] === other[start]) start += 1;
  while (start + end < shorter && one.at(-1 - end) === other.at(-1 - end)) end += 1;
  // A surname that was added or dropped leaves the whole of the shorter name.
  return start + end === shorter || start + end >= SAME_STUDENT * Math.max(one.length, other.length);
}
