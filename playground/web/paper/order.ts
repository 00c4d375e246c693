// A set-up that has been checked, with the copies that it makes.

import { readCount } from "../lib/numbers";
import type { Problems } from "../lib/problems";
import { t } from "../lib/strings";
import { type Item, MOST_COPIES, MOST_ITEMS, namesOf, type Setup, usedItems, VERSION_LETTERS } from "./setup";

const LONGEST_CODE = 20;
const LONGEST_NAME = 80;

export interface Copy {
  /** `7` or `C`. Empty when there is one sheet for all. */
  label: string;
  name: string;
  /** The version of each item. */
  readonly versions: number[];
}

export interface Order extends Omit<Setup, "copies"> {
  copies: Copy[];
  code: string;
  /** Printed on the sheets and their key, so that they can be matched. */
  fingerprint: string;
}

/** Returns the order, or an error message. */
export function readOrder(setup: Setup, names: string[], problems: Problems): Order | string {
  const items = usedItems(setup);
  const code = problems.classCode(setup.seed);
  const count = countCopies(setup, names);
  if (items.length === 0) return t("builder.fault.empty");
  if (items.length > MOST_ITEMS) return t("builder.fault.items", { most: MOST_ITEMS });
  if (!code || setup.seed.length > LONGEST_CODE) return t("builder.fault.code", { most: LONGEST_CODE });
  if (count < 1 || count > MOST_COPIES) return t("builder.fault.copies", { most: MOST_COPIES });
  if (names.some((name) => name.length > LONGEST_NAME)) return t("builder.fault.name", { most: LONGEST_NAME });

  const version = (item: Item, number: number) =>
    typeof item === "string" ? problems.versionForCopy(code, number, item) : 0;
  const copy = (index: number): Copy => {
    let versions: number[] | undefined;
    return {
      label: labelOf(setup, index),
      name: names[index] ?? "",
      // Computed lazily, since doing it for a whole school would slow each keystroke.
      get versions() {
        versions ??= items.map((item) => version(item, index + 1));
        return versions;
      },
    };
  };
  const copies = Array.from({ length: count }, (_, index) => copy(index));
  const title = setup.title.trim() || t("builder.default_title");
  return { ...setup, items, title, copies, code, fingerprint: problems.fingerprint([...namesOf(items), `#${code}`]) };
}

function countCopies({ audience, copies }: Setup, names: string[]): number {
  if (audience === "each") return names.length || Number(readCount(copies, BigInt(MOST_COPIES)) ?? 0);
  return audience === "versions" ? VERSION_LETTERS.length : 1;
}

function labelOf({ audience }: Setup, index: number): string {
  if (audience === "each") return String(index + 1);
  return audience === "versions" ? VERSION_LETTERS.charAt(index) : "";
}
