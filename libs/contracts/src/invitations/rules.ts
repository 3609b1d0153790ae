import { classifyLinkedInUrl } from '../linkedin-campaigns/classify-url';

export const REQUESTS_PER_SUBMISSION = 25;
export const TOO_MANY_REQUESTS = 'You can send up to 25 requests per submission.';

export const INVITATION_STATUSES = [
  'queued',
  'sending',
  'unconfirmed',
  'sent',
  'accepted',
  'skipped',
  'failed',
  'cancelled',
] as const;
export type InvitationStatus = (typeof INVITATION_STATUSES)[number];
export type InvitationCounts = Partial<Record<InvitationStatus, number>>;

/** "3 sent, 1 skipped". */
export function describeCounts(counts: InvitationCounts): string {
  return INVITATION_STATUSES.flatMap((status) => (counts[status] ? `${counts[status]} ${status}` : [])).join(
    ', ',
  );
}

/** Takes the two lists whose address has "people" in it: an ordinary search and Sales Navigator. */
export function listingUrlProblem(url: string): string | undefined {
  const type = classifyLinkedInUrl(url)?.type;
  const isListing = type === 'normal' || type === 'sales navigator';
  return isListing ? undefined : 'Please enter a valid linkedin people result listing url.';
}

/** No search at LinkedIn shows more than 2,500 people. */
export function skipFirstProblem(count: number): string | undefined {
  const isValid = Number.isInteger(count) && count >= 0 && count < 2500;
  return isValid ? undefined : 'Skip First N Profiles must be a whole number from 0 to 2,499.';
}

export function sendNumberProblem(count: number): string | undefined {
  if (Number.isInteger(count) && count >= 1 && count <= REQUESTS_PER_SUBMISSION) return undefined;
  return count > REQUESTS_PER_SUBMISSION
    ? TOO_MANY_REQUESTS
    : `Enter a whole number from 1. ${TOO_MANY_REQUESTS}`;
}

/** The highest caps are the most that the gateway advises for a paid account. */
const SETTING_RANGES = {
  dailyCap: ['The daily cap', 1, 100],
  weeklyCap: ['The weekly cap', 1, 200],
  spacingSeconds: ['The spacing', 0, 3600],
  colleagueDays: ['The number of days', 1, 3650],
  confirmMinutes: ['The number of minutes', 0, 1440],
} as const;

export function invitationSettingProblem(
  name: keyof typeof SETTING_RANGES,
  value: number,
): string | undefined {
  const [what, min, max] = SETTING_RANGES[name];
  if (Number.isInteger(value) && value >= min && value <= max) return undefined;
  return `${what} must be a whole number from ${min} to ${max.toLocaleString('en-US')}.`;
}
