// Whole numbers: as people type them, and as seeds for the engine.

/**
 * Reads `1000000`, `1.000.000`, `1,000,000` or `1 000 000`, whatever the page's language.
 * Groups must have three digits, so that a fraction such as `1,5` is refused and never read as 15.
 */
export function readWholeNumber(text: string): bigint | undefined {
  const typed = text.trim().replace(/\s+/g, " ");
  const wellFormed = /^(\d+|[1-9]\d{0,2}([., _'’])\d{3}(\2\d{3})*)$/.test(typed);
  return wellFormed ? BigInt(typed.replace(/\D/g, "")) : undefined;
}

/** The number in `text`, if it is from 1 to `limit`. */
export function readCount(text: string, limit: bigint): bigint | undefined {
  const number = readWholeNumber(text);
  return number !== undefined && number >= 1n && number <= limit ? number : undefined;
}

export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

/** An id for a stored record. */
export function randomId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}
