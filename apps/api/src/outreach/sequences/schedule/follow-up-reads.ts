// A reply may be in any colleague's inbox, so a follow-up waits until all have been read since it was queued. One
// round of reads serves every follow-up that is waiting.
import { sql } from 'kysely';
import { mailboxJob } from '../../../channels/mailboxes/mailbox-job';
import { isUnreadSince, readMailboxes } from '../../../channels/mailboxes/read-mailboxes';
import type { Mailbox, MailMessage } from '../../../channels/mailboxes/tables';
import { countRows } from '../../../platform/database/count-rows';
import type { Db, Trx } from '../../../platform/database/schema';
import type { BackgroundJob } from '../../../platform/queue/job';
import type { Services } from '../../../platform/services';
import { changePool } from '../../../pool/people/records/lock-pool';
import { latest } from './pace';

export const ROUND_GAP = { perMailboxMs: 150, longestMs: 30_000 };
/** A mail that an outage or a pause has kept in the outbox needs newer reads. */
const STALE_MS = 5 * 60_000;

const sinceOf = ({ createdAt }: MailMessage): Date => latest(createdAt, new Date(Date.now() - STALE_MS));

export const isFollowUp = ({ kind, referenceIds }: MailMessage): boolean =>
  kind === 'sequence' && referenceIds.length > 0;

/** The least time from the start of one round to the next, which bounds the reads however many mails go. */
export async function roundGapMs(db: Db): Promise<number> {
  const count = await countRows(db.selectFrom('mailboxes').where('state', 'in', ['active', 'paused']));
  return Math.min(count * ROUND_GAP.perMailboxMs, ROUND_GAP.longestMs);
}

/** Longest unread first. The outbox reads the mail's own mailbox. */
function findUnread(
  db: Db,
  mail: MailMessage,
  since = sinceOf(mail),
): Promise<Pick<Mailbox, 'id' | 'syncedAt'>[]> {
  return db
    .selectFrom('mailboxes')
    .select(['id', 'syncedAt'])
    .where('id', '<>', mail.mailboxId)
    .where(isUnreadSince(since))
    .orderBy('syncedAt')
    .execute();
}

/** If so, the mail is made due again once they have been read. */
export async function waitsForReads(trx: Trx, { jobs }: Services, mail: MailMessage): Promise<boolean> {
  if ((await findUnread(trx, mail)).length === 0) return false;
  await jobs.enqueue(trx, followUpReadsJob, { mailId: mail.id, isWaiting: true });
  return true;
}

export const followUpReadsJob: BackgroundJob<{ mailId: number; isWaiting?: boolean }> = {
  name: 'read-for-follow-up',
  async run(data, services, signal) {
    const { db, jobs } = services;
    const queued = db.selectFrom('mailMessages').where('state', '=', 'queued').where('dueAt', 'is not', null);
    const mail = await queued.selectAll().where('id', '=', data.mailId).executeTakeFirst();
    if (!mail) return;

    const [oldest] = await findUnread(db, mail);
    if (oldest) {
      const startAt = new Date(Number(oldest.syncedAt) + (await roundGapMs(db)));
      if (startAt > new Date())
        return db.transaction().execute((trx) => jobs.enqueue(trx, followUpReadsJob, data, startAt));
      const { newest } = await queued
        .select(sql<Date | null>`max(created_at)`.as('newest'))
        .where(sql<boolean>`kind = 'sequence' and cardinality(reference_ids) > 0`)
        .executeTakeFirstOrThrow();
      const since = latest(sinceOf(mail), newest);
      const ids = (await findUnread(db, mail, since)).map(({ id }) => id);
      await readMailboxes(services, ids, since, signal);
    }
    if (!data.isWaiting) return;
    await changePool(db, async (trx) => {
      await trx
        .updateTable('mailMessages')
        .set({ dueAt: new Date() })
        .where((eb) => eb.and({ id: mail.id, state: 'queued' }))
        .execute();
      await jobs.enqueue(trx, mailboxJob, { mailboxId: mail.mailboxId });
    });
  },
};
