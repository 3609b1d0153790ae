import { countOf } from '@sourcedesk/contracts';
import { sql } from 'kysely';
import type { Trx } from '../../../platform/database/schema';
import { HttpError } from '../../../platform/http/http-error';
import type { BackgroundJob } from '../../../platform/queue/job';
import type { AccountWork } from '../../../channels/linkedin-accounts/account-work';
import { mailReport } from '../../../channels/report-mail/mail-report';
import { readPreference } from '../../../platform/settings/preference';
import type { Services } from '../../../platform/services';
import { countUnsent } from '../describe-queue';
import { invitationSettings } from '../settings';
import { checkWithin, lockQueue, updateQueue } from './lock-queue';
import { closeQueue } from './tidy-queue';
import { wakeQueue } from './step-job';

/** Reading the lists of connections often is itself a sign of automation. */
const SPACINGS_BETWEEN_CHECKS = 10;

export async function pauseQueue(trx: Trx, accountId: number, pauseReason: string): Promise<void> {
  await lockQueue(trx, accountId);
  await updateQueue(trx, accountId, { pauseReason });
}

/** Stops every account's requests until its owner resumes, and tells the owners who have some waiting. */
export async function pauseAfterRestore(
  trx: Trx,
  services: Pick<Services, 'jobs' | 'environment'>,
): Promise<void> {
  const reason =
    'Sourcedesk was restored from a backup, which may lack the requests sent since. Resuming checks with LinkedIn first.';
  await trx.updateTable('invitationQueues').set({ pauseReason: reason }).execute();
  const owners = await trx
    .selectFrom('invitationRuns')
    .select('ownerId')
    .distinct()
    .where('finishedAt', 'is', null)
    .execute();
  for (const { ownerId } of owners) {
    await mailReport(trx, services, {
      userId: ownerId,
      subject: 'Your connection requests are paused',
      text: `${reason}\n\nNone is sent until you choose Resume on the Connection Requests page.`,
      path: '/send-connection-request',
    });
  }
}

/** Starts by comparing with LinkedIn, where requests may have been sent that our records lack. */
export async function resumeQueue(trx: Trx, services: Services, accountId: number): Promise<void> {
  const { pauseReason } = await lockQueue(trx, accountId);
  if (pauseReason) await checkWithin(trx, accountId, 0);
  await updateQueue(trx, accountId, { pauseReason: null });
  await wakeQueue(trx, services, accountId);
}

export async function checkNow(trx: Trx, services: Services, accountId: number): Promise<void> {
  const { checkedAt, pauseReason, now } = await lockQueue(trx, accountId);
  if (pauseReason) throw new HttpError(409, 'Your requests are paused. Resume them first.');
  const { spacingSeconds } = await readPreference(trx, invitationSettings);
  const waitMs =
    (checkedAt?.getTime() ?? 0) + spacingSeconds * 1000 * SPACINGS_BETWEEN_CHECKS - now.getTime();
  if (waitMs > 0)
    throw new HttpError(
      429,
      `LinkedIn was checked a moment ago. Try again in ${Math.ceil(waitMs / 60_000)} min.`,
    );
  await checkWithin(trx, accountId, 0);
  await wakeQueue(trx, services, accountId);
}

/** Wakes the queues whose next job is due before a time. */
export async function wakeQueues(services: Services, dueBefore?: Date): Promise<void> {
  const { db } = services;
  const queues = await db
    .selectFrom('invitationQueues')
    .select('accountId')
    .where('dueAt', '<', dueBefore ?? sql<Date>`'infinity'`)
    .execute();
  for (const { accountId } of queues)
    await db.transaction().execute((trx) => wakeQueue(trx, services, accountId));
}

/** Mends a chain whose job was lost, for instance because the database was down for all its retries. */
export const mendQueuesJob: BackgroundJob = {
  name: 'mend-invitation-queues',
  schedule: '*/10 * * * *',
  run: (_data, services) => wakeQueues(services, new Date(Date.now() - 5 * 60_000)),
};

export const invitationWork: AccountWork = {
  resume: (trx, services, { id }) => wakeQueue(trx, services, id),
  async describeWaiting(db, { id }) {
    const unsent = await countUnsent(db, id);
    return unsent > 0 ? countOf(unsent, 'unsent connection request') : undefined;
  },
  async cancel(trx, services, { id }) {
    await wakeQueue(trx, services, id);
    await closeQueue(trx, id);
  },
};
