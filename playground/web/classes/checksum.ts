// The checksum of receipts and links. Stored data depends on it, so it must never change.

/** 32-bit FNV-1a. Changing any one character changes it. It detects accidents, but not forgery. */
export function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

/** A key for a record, which does not show what it stands for. Among thousands, 32 bits would sometimes collide. */
export function digest(text: string): string {
  return checksum(text) + checksum([...text].reverse().join(""));
}
