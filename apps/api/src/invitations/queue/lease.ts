import { sql } from 'kysely';
import type { Services } from '../../services';

/** Short, so that the work of a process that died is taken over soon. A living worker keeps renewing it. */
export const LEASE_MS = 10_000;
const RENEW_EVERY_MS = LEASE_MS / 4;

/** Holds the lease for as long as `work` takes, and calls `onLost` if another worker has taken over. */
export async function whileRenewing<Result>(
  { db, log }: Services,
  lease: string,
  onLost: () => void,
  work: () => Promise<Result>,
): Promise<Result> {
  async function renew(): Promise<void> {
    const kept = await db
      .updateTable('invitationQueues')
      .set({ leasedUntil: sql`clock_timestamp() + make_interval(secs => ${LEASE_MS / 1000})` })
      .where('lease', '=', lease)
      .returning('accountId')
      .executeTakeFirst();
    if (!kept) onLost();
  }

  const timer = setInterval(() => {
    renew().catch((err: unknown) => log.warn({ err }, 'An invitation queue could not renew its lease'));
  }, RENEW_EVERY_MS);
  try {
    return await work();
  } finally {
    clearInterval(timer);
  }
}
