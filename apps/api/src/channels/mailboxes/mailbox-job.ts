import { sql, type SqlBool } from 'kysely';
import { Lease } from '../../platform/database/lease';
import type { BackgroundJob } from '../../platform/queue/job';
import type { Services } from '../../platform/services';
import { outboxOf, workMailbox } from './work-mailbox';

interface MailboxJobData {
  mailboxId: number;
  /** Read it even if the outbox has nothing due. */
  sync?: boolean;
  failures?: number;
}

const MINUTE_MS = 60_000;
const FIRST_RETRY_MS = 4000;
/** After these, the retry of each minute takes over. */
const QUICK_RETRIES = 4;

export const leaseOn = (services: Services, mailboxId: number): Lease =>
  new Lease(services, `mailbox ${mailboxId}`);

/** Reads the mailbox's new mail, then settles, sends and files what is due. */
export const mailboxJob: BackgroundJob<MailboxJobData> = {
  name: 'work-mailbox',
  // It mostly waits for a server.
  concurrency: 10,
  async run(data, services, signal) {
    const { db, jobs } = services;
    const { mailboxId, sync = false, failures = 0 } = data;
    const again = (next: MailboxJobData, at: number): Promise<void> =>
      db.transaction().execute((trx) => jobs.enqueue(trx, mailboxJob, next, new Date(at)));
    const nextDue = async (): Promise<number> =>
      (await outboxOf(db, mailboxId).executeTakeFirst())?.dueAt?.getTime() ?? Infinity;

    if (sync || (await nextDue()) <= Date.now()) {
      const lease = leaseOn(services, mailboxId);
      // The holder sees to the outbox, unless it has died.
      if (!(await lease.take())) return again(data, Date.now() + (sync ? 1000 : 5000));
      if (!(await lease.releaseAfter(() => workMailbox(services, mailboxId, signal)))) {
        if (failures < QUICK_RETRIES)
          await again({ mailboxId, failures: failures + 1 }, Date.now() + FIRST_RETRY_MS * 2 ** failures);
        return;
      }
    }
    const due = await nextDue();
    if (due < Date.now() + MINUTE_MS) await again({ mailboxId }, due);
  },
};

/** A reply may go to any colleague, so mailboxes rest only when nobody has written for a month. */
const NEXT_SYNC = sql<Date>`now() + case when exists (
  select from mail_messages where sent_at > now() - interval '30 days'
) then interval '90 seconds' else interval '15 minutes' end`;

const HAS_DUE_MAIL = sql<SqlBool>`state = 'active' and exists (
  select from mail_messages where mailbox_id = mailboxes.id and due_at < now() + interval '1 minute'
)`;

/** No connection stays open between syncs, which are spread over the minute. */
export const syncMailboxesJob: BackgroundJob = {
  name: 'sync-mailboxes',
  schedule: '* * * * *',
  run: (_data, { db, jobs }) =>
    db.transaction().execute(async (trx) => {
      const due = await trx
        .updateTable('mailboxes')
        .set({ nextSyncAt: NEXT_SYNC })
        .where('state', 'in', ['active', 'paused'])
        .where((eb) => eb.or([eb('nextSyncAt', '<=', new Date()), HAS_DUE_MAIL]))
        .returning('id')
        .execute();
      const syncs = due.map(({ id }, place) => ({
        data: { mailboxId: id, sync: true },
        startAfter: new Date(Date.now() + (place / due.length) * MINUTE_MS),
      }));
      await jobs.enqueueAll(trx, mailboxJob, syncs);
    }),
};
