// Days, counted from 1 January 1970 in UTC so that they are the same everywhere.

export const MINUTE = 60_000;
const DAY = 86_400_000;

export function today(): number {
  return dayOf(Date.now());
}

export function dayOf(milliseconds: number): number {
  return Math.floor(milliseconds / DAY);
}

export function startOf(day: number): Date {
  return new Date(day * DAY);
}

/** `2026-12-25` */
export function isoDate(day: number): string {
  return startOf(day).toISOString().slice(0, 10);
}

/** Formats the day's UTC date in the page's language, whatever the reader's time zone. */
export function formatDay(day: number, options: Intl.DateTimeFormatOptions): string {
  return startOf(day).toLocaleDateString(document.documentElement.lang, { ...options, timeZone: "UTC" });
}

/** What the reader's clock will show when `day` begins. */
export function localStart(day: number): string {
  return startOf(day).toLocaleTimeString(document.documentElement.lang, { timeStyle: "short" });
}

/** Until the next day begins, rounded up. */
export function minutesLeft(): number {
  return Math.ceil((startOf(today() + 1).getTime() - Date.now()) / MINUTE);
}
