// The page's interface text, and the formatting of numbers and durations in its language.
//
// src/site/strings/mod.rs fills the same strings at build time.

import type { Key } from "strings:keys";
import type { Unit } from "wasm:calculator";

export type { Key };

export type Blanks = Record<string, string | number | bigint | undefined>;

let table: Record<string, string> | undefined;

/** For a script that carries its own strings. */
export function useStrings(own: Record<string, string>): void {
  table = own;
}

/** Parses the strings once. This is safe because they are in the page before any script runs, and never change. */
export function lookup(key: string): string | undefined {
  table ??= JSON.parse(document.querySelector("script[data-strings]")?.textContent ?? "{}");
  return table?.[key];
}

/** The string `key` with its placeholders filled, in the plural form for `count`. Numbers get group separators. */
export function t(key: Key, blanks: Blanks = {}): string {
  const form = blanks.count === 1 || blanks.count === 1n ? "one" : "other";
  return (lookup(key) ?? lookup(`${key}.${form}`) ?? key).replace(/\{(\w+)\}/g, (blank, name: string) => {
    const value = blanks[name] ?? blank;
    return typeof value === "string" ? value : formatNumber(value);
  });
}

/** A whole number: `32.767` or `32,767`. */
export function formatNumber(number: number | bigint): string {
  return String(number).replace(/\B(?=(\d{3})+$)/g, t("format.group"));
}

/** The engine's `Duration`, given as its tenths and the name of its unit: `17,1 minutos`. */
export function formatDuration(tenths: number | bigint, unit: Unit): string {
  const exact = BigInt(tenths);
  const fraction = exact % 10n ? t("format.decimal") + (exact % 10n) : "";
  const form = exact === 10n ? "one" : exact > 10n && exact < 20n ? "under_two" : "other";
  return t(`format.${unit}.${form}`, { count: formatNumber(exact / 10n) + fraction });
}

/** A stopwatch's reading: `0:07`, `12:30` or `1:02:03`. */
export function formatClock(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (part: number) => String(part).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

/** A number's digits, with the language's decimal mark in place of the point. */
export function withDecimalMark(digits: string): string {
  return digits.replace(".", t("format.decimal"));
}
