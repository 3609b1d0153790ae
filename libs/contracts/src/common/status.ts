export const WORK_STATUSES = ['queued', 'processing', 'completed', 'failed', 'cancelled'] as const;

/** The state of any background work: a campaign, an import or a batch. */
export type WorkStatus = (typeof WORK_STATUSES)[number];

export const RUNNING_STATUSES: readonly WorkStatus[] = ['queued', 'processing'];

/** Takes any text, because a status that we do not know counts as in progress. */
export function isRunning(status: string): boolean {
  return !['completed', 'failed', 'cancelled'].includes(status);
}
