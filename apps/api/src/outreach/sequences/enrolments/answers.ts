import { DAY_MS } from '@sourcedesk/contracts';
import { sql } from 'kysely';
import type { Db, Trx } from '../../../platform/database/schema';
import type { Services } from '../../../platform/services';
import type { Answer } from '../../replies/on-answer';
import { pauseIfBouncing } from '../schedule/bounce-limit';
import { planNextSteps } from '../schedule/plan';
import { dayAfter } from '../schedule/sending-hours';
import { wakeQueue } from '../schedule/due-steps-job';
import type { EnrolmentRecord } from '../tables';
import { endedAs, endEnrolments, IS_LIVE } from './end-enrolments';
import { countReplyOnce } from './reply-copies';

type Outcome = 'replied' | 'bounced' | 'unsubscribed';

interface Answered {
  personId: number;
  enrolmentId?: number;
  /** The mail that is answered, whose outcome a crash may have kept from us so far. */
  messageId?: number;
}

const FLAGS = { replied: 'isReplied', bounced: 'isBounced', unsubscribed: 'isUnsubscribed' } as const;
/** The states that each outcome takes the place of, once an enrolment has ended. */
const OVERRULES = {
  bounced: ['finished'],
  replied: ['finished', 'stopped', 'bounced'],
  unsubscribed: ['finished', 'stopped', 'bounced', 'replied'],
} as const;
const AWAY_DAYS = 7;

/**
 * A reply or an opt-out ends all of the person's enrolments, whoever's they are. The figures count it once, for the
 * last mail of the enrolment that it answers.
 */
export async function recordAnswer(
  trx: Trx,
  services: Services,
  { personId, enrolmentId = 0, messageId = 0 }: Answered,
  outcome: Outcome,
  detail: string,
): Promise<void> {
  const which =
    outcome === 'bounced' ? sql<boolean>`id = ${enrolmentId}` : sql<boolean>`person_id = ${personId}`;
  await endEnrolments(trx, services, which, outcome, detail);
  await trx
    .updateTable('enrolments')
    .set(endedAs(outcome, detail))
    .where('id', '=', enrolmentId)
    .where('state', 'in', OVERRULES[outcome])
    .execute();

  const flag = FLAGS[outcome];
  const hasGone = sql<boolean>`(done_at is not null or message_id = ${messageId})`;
  const mails = trx
    .selectFrom('enrolmentSteps')
    .where('enrolmentId', '=', enrolmentId)
    .where('isMail', '=', true);
  await trx
    .updateTable('enrolmentSteps')
    .set({ [flag]: true })
    .where('id', '=', mails.select('id').where(hasGone).orderBy('id', 'desc').limit(1))
    .where((eb) => eb.not(eb.exists(mails.select('id').where(flag, '=', true))))
    .execute();
}

export function enrolmentOfThread(
  db: Db,
  threadId: number,
): Promise<Pick<EnrolmentRecord, 'id' | 'personId' | 'jobOrderId'> | undefined> {
  return db
    .selectFrom('enrolments')
    .select(['id', 'personId', 'jobOrderId'])
    .where('threadId', '=', threadId)
    .executeTakeFirst();
}

export async function onAnswer(trx: Trx, answer: Answer, services: Services): Promise<void> {
  const { verdict, personId } = answer;
  const enrolment = await enrolmentOfThread(trx, answer.conversationId);
  const enrolmentId = enrolment?.personId === personId ? enrolment.id : undefined;
  const record = (outcome: Outcome, detail: string): Promise<void> =>
    recordAnswer(trx, services, { personId, enrolmentId, messageId: answer.original.id }, outcome, detail);

  if (verdict.kind === 'reply') {
    await record('replied', answer.isFromPerson ? 'They replied.' : 'Someone replied for them.');
    if (enrolmentId) await countReplyOnce(trx, answer, enrolmentId);
  }
  if (verdict.kind === 'opt-out') await record('unsubscribed', 'They asked to hear no more.');
  if (verdict.kind === 'complaint') await record('unsubscribed', 'They reported the mail as spam.');
  if (verdict.kind === 'out-of-office') await postpone(trx, services, answer, verdict.returnsOn);
  if (verdict.kind === 'bounce') {
    await record('bounced', 'The mail could not be delivered.');
    await pauseIfBouncing(trx, services, answer.mailboxId);
  }
}

/** Until the day after they are back, or for a week if the notice does not say. */
async function postpone(
  trx: Trx,
  services: Services,
  { personId, at }: Answer,
  returnsOn: string | null,
): Promise<void> {
  const live = await trx
    .selectFrom('enrolments')
    .innerJoin('mailboxes', 'mailboxes.id', 'mailboxId')
    .select(['enrolments.id', 'mailboxId', 'timeZone'])
    .where((eb) => eb.and({ personId, isSingleMail: false }))
    .where(IS_LIVE)
    .executeTakeFirst();
  if (!live) return;
  const awayUntil = returnsOn
    ? dayAfter(returnsOn, live.timeZone)
    : new Date(at.getTime() + AWAY_DAYS * DAY_MS);
  await trx
    .updateTable('enrolments')
    .set({ awayUntil, hurriedStepId: null })
    .where('id', '=', live.id)
    .execute();
  await planNextSteps(trx, sql`enrolments.id = ${live.id}`);
  await wakeQueue(trx, services, live.mailboxId);
}
