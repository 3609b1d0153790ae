import { normaliseEmail, type NewAnswer } from '@sourcedesk/contracts';
import { DateTime } from 'luxon';
import { queueMail } from '../../channels/mailboxes/outbox/queue-mail';
import { replySubject } from '../../channels/mailboxes/outbox/reply-subject';
import type { Mailbox, MailMessage } from '../../channels/mailboxes/tables';
import { splitQuote } from '../../channels/mailboxes/verdicts/split-quote';
import { HttpError } from '../../platform/http/http-error';
import type { Services } from '../../platform/services';
import { objectionsTo } from '../../pool/people/opt-outs/may-contact';
import { UNCHECKED_SCAN } from '../../pool/people/opt-outs/unchecked-scans';
import { changePool } from '../../pool/people/records/lock-pool';
import { requireOwnThread, type Thread } from './own-thread';

export const answerAddress = ({ replyTo, fromAddress }: MailMessage): string => replyTo ?? fromAddress;

export async function refusalToAnswer(
  pool: Pick<Services, 'db' | 'secretKey'>,
  { mailbox, personId }: Thread,
  reply: MailMessage,
): Promise<string | null> {
  const to = answerAddress(reply);
  const objections = await objectionsTo(pool, [{ personId }, { emails: [to] }]);
  if (objections.includes('do-not-contact'))
    return 'They are marked Do not contact, so no answer can be sent.';
  if (objections.includes('unchecked-scan')) return UNCHECKED_SCAN;
  if (objections.some(Boolean) || !normaliseEmail(to)) return 'No mail can be sent to this address.';
  if (mailbox.state === 'disconnected')
    return `Connect ${mailbox.email} again on the Mailbox page to answer.`;
  return null;
}

/** Returns the mail's id. The same key again queues nothing more. */
export function sendAnswer(
  services: Services,
  userId: number,
  threadId: number,
  answer: NewAnswer,
): Promise<number> {
  return changePool(services.db, async (trx) => {
    const thread = await requireOwnThread(trx, userId, threadId);
    const { mailbox, personId, messages } = thread;
    const reply = messages.find(({ id, direction }) => id === answer.inReplyTo && direction === 'in');
    if (!reply) throw new HttpError(400, 'In reply to must be a mail that came in, in this conversation.');
    const refusal = await refusalToAnswer({ ...services, db: trx }, thread, reply);
    if (refusal) throw new HttpError(409, refusal);

    const queued = await queueMail(trx, services, {
      mailbox,
      kind: 'answer',
      personId,
      to: answerAddress(reply),
      subject: replySubject(reply.subject || thread.subject),
      text: [signed(answer.text, mailbox), quoted(reply, mailbox)].join('\n\n'),
      after: reply,
      key: `answer ${threadId} ${answer.key}`,
    });
    if (!queued.text.startsWith(`${answer.text}\n`))
      throw new HttpError(
        422,
        'An earlier version of this answer has already gone. Send again to send this one too.',
      );
    return queued.id;
  });
}

function signed(text: string, mailbox: Mailbox): string {
  const signature = mailbox.signature.trim();
  return text.endsWith(signature) ? text : `${text}\n\n${signature}`;
}

function quoted(
  { text, sentAt, createdAt, fromName, fromAddress }: MailMessage,
  { timeZone }: Mailbox,
): string {
  const day = DateTime.fromJSDate(sentAt ?? createdAt, { zone: timeZone })
    .setLocale('en')
    .toFormat('d LLL yyyy');
  const lines = splitQuote(text).body.split('\n');
  return [`On ${day}, ${fromName || fromAddress} wrote:`, ...lines.map((line) => `> ${line}`)].join('\n');
}
