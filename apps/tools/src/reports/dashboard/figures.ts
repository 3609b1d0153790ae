import type { Dashboard, ReportTotals } from '@sourcedesk/contracts';

/** Variables of the shell's theme, so that charts follow dark mode with no code of their own. */
export const COLOURS = {
  main: 'var(--mui-palette-primary-main)',
  soft: 'color-mix(in srgb, var(--mui-palette-primary-main) 38%, var(--mui-palette-background-paper))',
  info: 'var(--mui-palette-info-main)',
  warning: 'var(--mui-palette-warning-main)',
  error: 'var(--mui-palette-error-main)',
  neutral: 'var(--mui-palette-text-disabled)',
};

export const MEASURES: { key: keyof ReportTotals; label: string; short: string }[] = [
  { key: 'campaigns', label: 'Campaigns', short: 'Campaigns' },
  { key: 'peopleAdded', label: 'People added', short: 'People' },
  { key: 'contactsFound', label: 'Contacts found', short: 'Contacts' },
  { key: 'emailsVerified', label: 'Emails verified', short: 'Verified' },
  { key: 'mailsSent', label: 'Mails sent', short: 'Mails' },
  { key: 'repliesReceived', label: 'Replies', short: 'Replies' },
  { key: 'invitationsSent', label: 'Connection requests', short: 'Invited' },
  { key: 'invitationsAccepted', label: 'Requests accepted', short: 'Accepted' },
];

/** Never rounds to none or all when it is not. */
export function percentOf(part: number, whole: number): string {
  if (whole === 0) return '-';
  const percent = Math.round((part / whole) * 100);
  if (percent === 0 && part > 0) return '<1%';
  return percent === 100 && part < whole ? '>99%' : `${percent}%`;
}

export function describeChange(now: number, before: number): string {
  if (now === before) return 'No change';
  if (before === 0) return 'Up from 0';
  return `${now > before ? 'Up' : 'Down'} ${percentOf(Math.abs(now - before), before)}`;
}

/** The days are calendar dates, so they are formatted in the zone that they are parsed in. */
export function spanLabels({ step, timeline }: Dashboard): string[] {
  const parts: Intl.DateTimeFormatOptions = step === 'month' ? { year: 'numeric' } : { day: 'numeric' };
  const format = new Intl.DateTimeFormat(undefined, { ...parts, month: 'short', timeZone: 'UTC' });
  return timeline.map(({ from, to }) => format.formatRange(new Date(from), new Date(to)));
}
