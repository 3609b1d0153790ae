import { randomUUID } from 'node:crypto';
import type { OutgoingKind } from '@sourcedesk/contracts';
import { sql } from 'kysely';
import type { Trx } from '../../../platform/database/schema';
import { HttpError } from '../../../platform/http/http-error';
import type { Services } from '../../../platform/services';
import { mailboxKey } from '../../../pool/people/records/contact-keys';
import type { Mailbox, MailMessage } from '../tables';
import { mailboxJob } from '../mailbox-job';
import { messageIdOf } from './compose-mail';

/** Keeps the header short in a long conversation. The first id, which names the thread, always stays. */
const LATEST_REFERENCES = 18;

export interface NewMail {
  mailbox: Mailbox;
  kind: Exclude<OutgoingKind, 'own'>;
  /** Null only for a test to the sender. */
  personId: number | null;
  to: string;
  subject: string;
  text: string;
  html?: string;
  headers?: Record<string, string>;
  /** The mail, in or out, that this one follows in its thread. */
  after?: MailMessage;
  /** Unique in the company. Queueing it again returns the first mail, unless that failed or was cancelled. */
  key?: string;
  /** From `newMessageId`, for a mail that quotes its own. */
  messageId?: string;
  /** Now, unless set. */
  dueAt?: Date;
}

export const newMessageId = (mailbox: Pick<Mailbox, 'email'>): string => messageIdOf(mailbox, randomUUID());

/** The only way to send. The mail leaves once `trx` has committed and the inbox has been read, and at most once. */
export async function queueMail(trx: Trx, { jobs }: Services, mail: NewMail): Promise<MailMessage> {
  const { mailbox, after, key = null } = mail;
  if (mailbox.state === 'disconnected')
    throw new HttpError(409, `${mailbox.email} is disconnected. Connect it again on the Mailbox page.`);
  const queued = await trx
    .insertInto('mailMessages')
    .values({
      mailboxId: mailbox.id,
      personId: mail.personId,
      ...(after && { threadId: after.threadId, referenceIds: referencesAfter(after) }),
      direction: 'out',
      kind: mail.kind,
      state: 'queued',
      key,
      messageId: mail.messageId ?? newMessageId(mailbox),
      fromAddress: mailbox.email,
      fromName: mailbox.senderName,
      toAddress: mail.to,
      toKey: mailboxKey(mail.to.toLowerCase()),
      subject: mail.subject.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ').trim(),
      text: mail.text,
      html: mail.html ?? null,
      headers: JSON.stringify(Object.entries(mail.headers ?? {})),
      dueAt: mail.dueAt ?? new Date(),
      // Inboxes must be read after this, and the transaction's own time is from before it waited for a lock.
      createdAt: sql`clock_timestamp()`,
    })
    .onConflict((conflict) => conflict.column('key').doNothing())
    .returningAll()
    .executeTakeFirst();
  if (!queued)
    return trx.selectFrom('mailMessages').selectAll().where('key', '=', key).executeTakeFirstOrThrow();
  await jobs.enqueue(trx, mailboxJob, { mailboxId: mailbox.id });
  return queued;
}

/** The recipient saw the server's id where it replaced ours, so that one comes last. */
function referencesAfter({ referenceIds, messageId, providerMessageId }: MailMessage): string[] {
  const ids = [...new Set([...referenceIds, messageId, providerMessageId ?? messageId])];
  return [...ids.slice(0, 1), ...ids.slice(1).slice(-LATEST_REFERENCES)];
}
