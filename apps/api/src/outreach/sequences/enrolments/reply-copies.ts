// A reply to two colleagues is stored for each, and each may have an enrolment of the person.
import { sql } from 'kysely';
import type { Trx } from '../../../platform/database/schema';
import type { Answer } from '../../replies/on-answer';

/** After this copy was counted. As in the Log Report, the count stays with the mail that it cites, or else the first. */
export async function countReplyOnce(
  trx: Trx,
  { messageId, original }: Answer,
  enrolmentId: number,
): Promise<void> {
  const { rows } = await sql<{ otherId: number; citesOurs: boolean }>`
    select other.id as other_id,
      mail.reference_ids && ${[original.messageId, original.providerMessageId ?? original.messageId]}::text[] as cites_ours
    from mail_messages as mail
    join mail_messages as twin on twin.message_id = mail.message_id and twin.id < mail.id and twin.kind = 'reply'
    join enrolments as other on other.thread_id = twin.thread_id and other.person_id = mail.person_id
    where mail.id = ${messageId} and other.id <> ${enrolmentId}
      and exists (select from enrolment_steps where enrolment_id = other.id and is_replied)
      -- An enrolment that has had another reply keeps its count for that one.
      and not exists (
        select from mail_messages
        where thread_id in (twin.thread_id, ${original.threadId}) and kind = 'reply' and message_id <> mail.message_id
      )
  `.execute(trx);
  for (const { otherId, citesOurs } of rows)
    await trx
      .updateTable('enrolmentSteps')
      .set({ isReplied: false })
      .where('enrolmentId', '=', citesOurs ? otherId : enrolmentId)
      .execute();
}
