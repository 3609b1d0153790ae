import { RUNNING_STATUSES, type User } from '@sourcedesk/contracts';
import { logActivity } from '../../platform/activity/activity-log';
import { HttpError } from '../../platform/http/http-error';
import type { Services } from '../../platform/services';
import { requireBatch } from './batch-store';
import { canGoOn, recount } from './count-leads';
import { readExpiry } from './expiry';
import { enqueueBatch } from './run-batch-job';

/** Calls that have gone out are still answered and saved. */
export async function cancelBatch({ db }: Services, user: User, id: number): Promise<void> {
  await requireBatch(db, user, id);
  const { numUpdatedRows } = await db
    .updateTable('batches')
    .set({ status: 'cancelled', waitingSince: null, finishedAt: new Date() })
    .where('id', '=', id)
    .where('status', 'in', RUNNING_STATUSES)
    .executeTakeFirst();
  if (!numUpdatedRows) throw new HttpError(409, 'This batch has already ended.');
  await recount(db, id);
}

/** Goes on where the batch stopped, and tries again wherever a vendor failed or a possible match was left. */
export async function resumeBatch({ db, jobs }: Services, user: User, id: number): Promise<void> {
  const batch = await requireBatch(db, user, id);
  if ((await readExpiry(db)).hasPassed(batch))
    throw new HttpError(409, 'This batch has expired. Start a new one.');
  await db.transaction().execute(async (trx) => {
    const { numUpdatedRows } = await trx
      .updateTable('batches')
      .set({
        status: 'queued',
        stoppedVendors: '{}',
        failure: null,
        phonesAwaitedSince: null,
        finishedAt: null,
      })
      .where('id', '=', id)
      .where('status', 'not in', RUNNING_STATUSES)
      .executeTakeFirst();
    if (!numUpdatedRows) throw new HttpError(409, 'This batch is still running.');

    const leads = trx.updateTable('batchLeads').where('batchId', '=', id);
    await leads
      .set({ step: 'pool', outcome: null, reason: null })
      .where('outcome', 'in', ['unanswered', 'suggested', 'unchecked-scan'])
      .execute();
    await leads.set({ step: 'verify', checkFailure: null }).where('checkFailure', 'is not', null).execute();
    if (!canGoOn(await recount(trx, id))) throw new HttpError(409, 'This batch has nothing left to do.');
    await enqueueBatch(trx, jobs, id);
  });
}

export async function deleteBatch({ db }: Services, user: User, id: number): Promise<void> {
  await requireBatch(db, user, id);
  await db.transaction().execute(async (trx) => {
    await trx.deleteFrom('batches').where('id', '=', id).execute();
    await logActivity(trx, user.id, { task: 'Batch deleted', count: 1, context: { batchId: id } });
  });
}
