import { sql, type RawBuilder, type SqlBool } from 'kysely';
import PQueue from 'p-queue';
import type { Services } from '../../platform/services';
import { leaseOn } from './mailbox-job';
import { workMailbox } from './work-mailbox';

/** They mostly wait for a server. */
const AT_ONCE = 25;
const PATIENCE_MS = 45_000;
const TOO_SLOW = 'The mail server is taking too long to show the inbox.';

/** A condition on `mailboxes`. One that is signed out, or whose last read failed, is not worth waiting for. */
export const isUnreadSince = (since: Date): RawBuilder<SqlBool> =>
  sql`(state in ('active', 'paused') and sync_problem is null and coalesce(synced_at < ${since}, true))`;

/**
 * Apart from the outbox's jobs, so that no mail queues behind these reads. Afterwards each mailbox that is still
 * connected has been read since `since`, or has a `syncProblem`.
 */
export async function readMailboxes(
  services: Services,
  ids: number[],
  since: Date,
  signal: AbortSignal,
): Promise<void> {
  await new PQueue({ concurrency: AT_ONCE }).addAll(
    ids.map((id) => () => readOrGiveUp(services, id, since, signal)),
  );
}

async function readOrGiveUp(services: Services, id: number, since: Date, signal: AbortSignal): Promise<void> {
  signal.throwIfAborted();
  let timer: NodeJS.Timeout | undefined;
  const patience = new Promise<boolean>((resolve) => (timer = setTimeout(() => resolve(false), PATIENCE_MS)));
  // A slow read goes on, and clears the problem when it ends.
  const wasTried = await Promise.race([tryToRead(services, id, since, signal), patience]).finally(() =>
    clearTimeout(timer),
  );
  if (wasTried) return;
  await services.db
    .updateTable('mailboxes')
    .set({ syncProblem: TOO_SLOW })
    .where('id', '=', id)
    .where(isUnreadSince(since))
    .execute();
}

/** False if other work kept the mailbox all the while. */
async function tryToRead(services: Services, id: number, since: Date, signal: AbortSignal): Promise<boolean> {
  const lease = leaseOn(services, id);
  if (!(await lease.waitFor(signal, PATIENCE_MS))) return false;
  await lease.releaseAfter(async () => {
    const unread = services.db.selectFrom('mailboxes').select('id').where('id', '=', id);
    if (await unread.where(isUnreadSince(since)).executeTakeFirst()) await workMailbox(services, id, signal);
  });
  return true;
}
