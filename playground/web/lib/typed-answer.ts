// The numeric answer that a teacher types for her own question.

/** `mil`, `milhões` or `billion` is part of the number, so it must not be taken for a unit. */
const MULTIPLIER = /^(mil|hundreds?|thousands?|\p{L}+il(hão|hao|hões|hoes|lions?))(?!\p{L})/iu;

/** `31 jogadas` or `50%`, as the number and its unit. The unit is empty if there is none. */
export function splitUnit(typed: string): [number: string, unit: string] {
  const [, number, unit] = typed.trim().match(/^(.*?[\p{N}).…])(\s+\p{L}[\p{L}\s./²³]*|\s*%)$/u) ?? [];
  return number && unit && !MULTIPLIER.test(unit.trim()) ? [number, unit.trim()] : [typed.trim(), ""];
}

/** `1.023` is a thousand or so in Portuguese, and about one in English. This writes it so that both read it alike. */
export function unambiguous(typed: string, decimalMark: string): string {
  return typed.replace(/^(\s*[-−]?[1-9]\d{0,2})([.,])(\d{3})(?![\d.,…])/, (all, whole, mark, digits) =>
    mark === decimalMark ? `${all}0` : whole + digits,
  );
}
