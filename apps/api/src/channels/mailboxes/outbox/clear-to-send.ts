import { sql } from 'kysely';
import type { Trx } from '../../../platform/database/schema';
import { fillingsOf } from '../../../platform/feature';
import type { Services } from '../../../platform/services';
import { ERASED_TEXT } from '../../../pool/people/erasing/mentions';
import { objectionTo, type Objection } from '../../../pool/people/opt-outs/may-contact';
import { UNCHECKED_SCAN } from '../../../pool/people/opt-outs/unchecked-scans';
import type { MailMessage } from '../tables';
import { fingerprintOf, recoveredKey } from './compose-mail';
import { notSent, recordOutcome } from './outcomes';

const OBJECTIONS: Record<Objection, string> = {
  'do-not-contact': 'They are marked Do not contact.',
  erased: 'They were erased.',
  sample: 'Sample people are never written to.',
  'unchecked-scan': UNCHECKED_SCAN,
};

/** Below it is the link to unsubscribe, which differs for each enrolment. */
const FOOTER = '\n--';

/** Under the pool's lock. Whether a queued mail may go now. If not, it is left waiting or given its outcome. */
export async function isClearToSend(trx: Trx, services: Services, id: number): Promise<boolean> {
  const message = await trx
    .selectFrom('mailMessages')
    .innerJoin('mailboxes', 'mailboxes.id', 'mailboxId')
    .selectAll('mailMessages')
    .where('mailMessages.id', '=', id)
    .where('mailMessages.state', '=', 'queued')
    .where('mailboxes.state', '=', 'active')
    .executeTakeFirst();
  if (!message || (await wentBeforeRestore(trx, services, message))) return false;

  const recipient = { personId: message.personId, emails: [message.toAddress] };
  const objection =
    message.toAddress === ERASED_TEXT ? 'erased' : await objectionTo({ ...services, db: trx }, recipient);
  if (objection) {
    await recordOutcome(
      trx,
      services,
      id,
      ['queued'],
      notSent('cancelled', objection, OBJECTIONS[objection]),
    );
    return false;
  }
  for (const work of fillingsOf(services, 'mailWork')) {
    const veto = await work.beforeSend?.(trx, services, message);
    if (!veto) continue;
    if ('cancel' in veto)
      await recordOutcome(trx, services, id, ['queued'], notSent('cancelled', 'withdrawn', veto.cancel));
    else
      await trx.updateTable('mailMessages').set({ dueAt: veto.postponeUntil }).where('id', '=', id).execute();
    return false;
  }
  return true;
}

/**
 * If so, it takes the place of the row that was made from its copy in Sent. An enrolment that was lost and made again
 * has another key, so the same words to the same address count too.
 */
async function wentBeforeRestore(trx: Trx, services: Services, message: MailMessage): Promise<boolean> {
  const { mailboxId, toKey, subject, text, kind } = message;
  const hasItsKey = sql<boolean>`key = ${recoveredKey(fingerprintOf(services.secretKey, message))}`;
  const hasItsWords = sql<boolean>`(
    ${kind === 'sequence' || kind === 'single'} and mailbox_id = ${mailboxId} and to_key = ${toKey}
    and starts_with(key, ${recoveredKey('')}) and subject = ${subject}
    and split_part(text, ${FOOTER}, 1) = split_part(${text}, ${FOOTER}, 1)
  )`;
  const copy = sql<number>`(
    select id from mail_messages where ${hasItsKey} or ${hasItsWords} order by ${hasItsKey} desc, id limit 1
  )`;
  const recovered = await trx
    .deleteFrom('mailMessages')
    .where('id', '=', copy)
    .returning(['threadId', 'messageId', 'subject', 'text', 'sentAt', 'filing'])
    .executeTakeFirst();
  if (recovered)
    await recordOutcome(trx, services, message.id, ['queued'], { ...recovered, state: 'sent', dueAt: null });
  return recovered !== undefined;
}
