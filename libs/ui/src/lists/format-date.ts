function format(date: string, options: Intl.DateTimeFormatOptions): string {
  const parsed = new Date(date);
  return Number.isNaN(parsed.getTime()) ? '-' : parsed.toLocaleString(undefined, options);
}

export const formatDate = (date: string): string => format(date, { dateStyle: 'medium' });

export const formatDateTime = (date: string): string =>
  format(date, { dateStyle: 'medium', timeStyle: 'short' });
