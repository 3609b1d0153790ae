import type { InvitationSettings } from '@sourcedesk/contracts';

const JITTER = 0.5;
const LIST_READ_GAP_MS = 5000;
const SHORTEST_BACKOFF_MS = 250;
const LONGEST_BACKOFF_MS = 3600_000;

/** What a step did at LinkedIn, which decides the rest after it. */
export type Effort = 'nothing' | 'list' | 'person';

export function restAfter(
  effort: Effort,
  { spacingSeconds }: InvitationSettings,
  random = Math.random(),
): number {
  const spacingMs = spacingSeconds * 1000;
  const leastMs = { nothing: 0, list: Math.min(spacingMs, LIST_READ_GAP_MS), person: spacingMs }[effort];
  return leastMs * (1 + random * JITTER);
}

export function restAfterFailures(failures: number, settings: InvitationSettings, retryAfterMs = 0): number {
  const usualMs = restAfter('person', settings);
  const backoffMs = Math.max(Math.max(usualMs, SHORTEST_BACKOFF_MS) * 2 ** (failures - 1), retryAfterMs);
  return Math.max(usualMs, Math.min(backoffMs, LONGEST_BACKOFF_MS));
}
