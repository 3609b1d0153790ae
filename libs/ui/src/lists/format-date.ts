function format(date: string, options: Intl.DateTimeFormatOptions): string {
  const parsed = new Date(date);
  return Number.isNaN(parsed.getTime()) ? '-' : parsed.toLocaleString(undefined, options);
}

/** A source's date with no time arrives as midnight UTC, which in local time can be the day before. */
export function formatDate(date: string): string {
  return format(date, { dateStyle: 'medium', timeZone: date.endsWith('T00:00:00.000Z') ? 'UTC' : undefined });
}

export function formatDateTime(date: string): string {
  return format(date, { dateStyle: 'medium', timeStyle: 'short' });
}
