// What a teacher asks for, read from the form or from the URL: `#copies=30&seed=7B`.

import { t } from "../lib/strings";

export interface Order {
  copies: number;
  code: string;
}

/** As much as fits in a sheet's heading. */
const LONGEST_CODE = 20;

/** Returns the order, or an error message. */
export function readOrder(copies: string, code: string, mostCopies: number): Order | string {
  const count = /^\d+$/.test(copies.trim()) ? Number(copies) : 0;
  if (count < 1 || count > mostCopies) return t("classroom.bad_copies", { most: mostCopies });
  // The code is retyped from paper to reprint a key, so case, spacing and the encoding of accents must not matter.
  const tidy = code.trim().replace(/\s+/g, " ").toUpperCase().normalize();
  if (!tidy || [...tidy].length > LONGEST_CODE) return t("classroom.bad_code", { most: LONGEST_CODE });
  return { copies: count, code: tidy };
}

/** `7B`, `7 B` and `7ºB` mean one class but give three sets. This must stay, so that sheets in use match their keys. */
export function isEasilyMistyped(code: string): boolean {
  return /[^\p{Lu}\p{Nd}]/u.test(code);
}
