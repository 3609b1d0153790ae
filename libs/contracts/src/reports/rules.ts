import { DAY_MS } from '../common/time';

const MAX_REPORT_DAYS = 1_827;

export const ACTIVITY_KINDS = ['exports', 'erasures'] as const;
export type ActivityKind = (typeof ACTIVITY_KINDS)[number];

/** Days are calendar dates such as `2026-03-08`, with no time zone of their own. */
export function addDays(day: string, count: number): string {
  return new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);
}

/** Both ends count. */
export function countDays(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS + 1;
}

export function checkDateRange(from: string, to: string): string | undefined {
  const isDay = (text: string): boolean =>
    /^20\d\d-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;
  if (!isDay(from) || !isDay(to))
    return 'Enter both dates in full, such as 2026-03-08, from the year 2000 on.';
  if (from > to) return 'The start date is after the end date.';
  return countDays(from, to) > MAX_REPORT_DAYS ? 'A report covers at most five years.' : undefined;
}
