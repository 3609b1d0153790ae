import { sql } from 'kysely';
import type { Db, Trx } from '../../../platform/database/schema';
import type { Services } from '../../../platform/services';
import { newMessageId, queueMail } from '../../../channels/mailboxes/outbox/queue-mail';
import type { MailMessage } from '../../../channels/mailboxes/tables';
import { mailboxJob } from '../../../channels/mailboxes/mailbox-job';
import { isUnreadSince } from '../../../channels/mailboxes/read-mailboxes';
import { composeText, followUpSubject } from '../templates/compose-mail';
import { secondsOf, unsubscribeLinks } from '../unsubscribe/links';
import type { Ready } from './assess';
import { followUpReadsJob, isFollowUp } from './follow-up-reads';
import type { Pace } from './pace';

/** Hands the mail to the outbox, which reads the inbox first and tells `mailWork` how it went. */
export async function queueStepMail(
  trx: Trx,
  services: Services,
  pace: Pace,
  { work, filled, to }: Ready,
  dueAt: Date,
): Promise<void> {
  if (!to) throw new Error('An email step needs an address');
  const { mailbox, settings } = pace;
  const { id: enrolmentId, personId, stepId } = work;
  const after = work.threadId ? await lastMailOf(trx, enrolmentId) : undefined;
  const messageId = newMessageId(mailbox);
  const { url, headers } = unsubscribeLinks(
    services,
    { enrolmentId, personId, enrolledAt: secondsOf(work.createdAt) },
    { from: mailbox.email, messageId },
  );
  const hasPrivacyNotice = work.hasPrivacyNotice && !after;

  const message = await queueMail(trx, services, {
    mailbox,
    kind: work.isSingleMail ? 'single' : 'sequence',
    key: `enrolment ${enrolmentId} step ${stepId}`,
    personId,
    to: to.address,
    subject: after ? followUpSubject(filled.subject, after.subject) : filled.subject,
    text: composeText(filled.body, {
      signature: mailbox.signature,
      settings,
      hasPrivacyNotice,
      unsubscribeUrl: url,
    }),
    messageId,
    headers,
    after,
    dueAt,
  });
  await trx
    .insertInto('enrolmentSteps')
    .values({
      enrolmentId,
      stepId,
      mailboxId: mailbox.id,
      messageId: message.id,
      isMail: true,
      isFirstMail: !after,
    })
    .execute();
  // The thread is noted now, since an answer can come in before the mail's outcome does.
  await trx
    .updateTable('enrolments')
    .set({ dueAt: null, address: to.address, addressKey: to.key, threadId: message.threadId })
    .where('id', '=', enrolmentId)
    .execute();
  if (isFollowUp(message)) return services.jobs.enqueue(trx, followUpReadsJob, { mailId: message.id });
  for (const mailboxId of await findUnreadMailboxes(trx, message))
    await services.jobs.enqueue(trx, mailboxJob, { mailboxId, sync: true });
}

function lastMailOf(db: Db, enrolmentId: number): Promise<MailMessage | undefined> {
  return db
    .selectFrom('enrolmentSteps as taken')
    .innerJoin('mailMessages', 'mailMessages.id', 'taken.messageId')
    .selectAll('mailMessages')
    .where((eb) => eb.and({ enrolmentId, isSent: true }))
    .orderBy('taken.id', 'desc')
    .limit(1)
    .executeTakeFirst();
}

/** Other mailboxes to which the person may have replied, and which work but have not been read since this was queued. */
export async function findUnreadMailboxes(
  db: Db,
  { personId, mailboxId, createdAt }: MailMessage,
): Promise<number[]> {
  const { rows } = await sql<{ id: number }>`
    select id from mailboxes
    where id in (select mailbox_id from mail_messages where person_id = ${personId} and sent_at is not null)
      and id <> ${mailboxId} and ${isUnreadSince(createdAt)}
  `.execute(db);
  return rows.map(({ id }) => id);
}
