// The sequences' side of the outbox.
import { sql } from 'kysely';
import { withoutRe } from '../../../channels/mailboxes/outbox/reply-subject';
import type { Trx } from '../../../platform/database/schema';
import type { Services } from '../../../platform/services';
import type { MailWork, Veto } from '../../../channels/mailboxes/extension-points';
import { recoveredKey } from '../../../channels/mailboxes/outbox/compose-mail';
import type { MailMessage } from '../../../channels/mailboxes/tables';
import { advanceStage } from '../../../hiring/pipelines/advance-stage';
import { recordAnswer } from '../enrolments/answers';
import { endEnrolments } from '../enrolments/end-enrolments';
import { pauseEnrolments, resumeEnrolments } from '../enrolments/pausing';
import { assess, isReady, loadWork, type Ready } from './assess';
import { pauseIfBouncing } from './bounce-limit';
import { isFollowUp, waitsForReads } from './follow-up-reads';
import { findUnreadMailboxes } from './mail-step';
import { loadPace, mailboxProblem, restAfterMail } from './pace';
import { planNextSteps } from './plan';
import { hoursOf, nextOpening } from './sending-hours';
import { recheck, wakeQueue } from './due-steps-job';

/** How long a first mail waits for a colleague's inbox to be read, and how often it looks. */
const COLLEAGUE = { patienceMs: 120_000, everyMs: 2000 };
/** The reads wake a follow-up, so it looks by itself only in case their job was lost. */
const FOLLOW_UP_LOOKS_MS = 60_000;

const isOurs = ({ kind }: MailMessage): boolean => kind === 'sequence' || kind === 'single';

const isStillRight = ({ subject, text }: MailMessage, { filled }: Ready): boolean =>
  text.startsWith(`${filled.body}\n\n`) && subject.endsWith(withoutRe(filled.subject));

/** A cancelled mail is written afresh when its time comes again. */
async function beforeSend(trx: Trx, services: Services, message: MailMessage): Promise<Veto | undefined> {
  if (!isOurs(message)) return undefined;
  const [work] = await loadWork(
    trx,
    sql`enrolments.id = (select enrolment_id from enrolment_steps where message_id = ${message.id})
      and state = 'active' and not step.is_removed`,
    1,
  );
  if (!work) return { cancel: 'The sequence was stopped, paused or changed.' };

  const pace = await loadPace(trx, message.mailboxId);
  const { now, restUntil } = pace;
  if (work.awayUntil && work.awayUntil > now) return { cancel: 'They are out of the office.' };
  if (nextOpening(pace.capOpensAt, hoursOf(pace.settings, pace.mailbox, work)) > now)
    return { cancel: "The sending hours or the day's cap ended first." };
  const [assessed] = await assess(trx, pace, [work]);
  if (assessed && !isReady(assessed)) return { cancel: 'stop' in assessed ? assessed.stop : assessed.hold };
  if (assessed && !isStillRight(message, assessed)) return { cancel: 'The text changed before it went.' };
  if (restUntil && restUntil > now) return { postponeUntil: restUntil };

  if (isFollowUp(message))
    return (await waitsForReads(trx, services, message))
      ? { postponeUntil: new Date(now.getTime() + FOLLOW_UP_LOOKS_MS) }
      : undefined;
  const isPatient = now.getTime() - message.createdAt.getTime() < COLLEAGUE.patienceMs;
  const mustWait = isPatient && (await findUnreadMailboxes(trx, message)).length > 0;
  return mustWait ? { postponeUntil: new Date(now.getTime() + COLLEAGUE.everyMs) } : undefined;
}

async function onOutcome(trx: Trx, services: Services, message: MailMessage): Promise<void> {
  if (message.kind === 'own' || message.kind === 'answer') return standBack(trx, message);
  if (!isOurs(message)) return;
  const taken = await trx
    .selectFrom('enrolmentSteps as taken')
    .innerJoin('enrolments', 'enrolments.id', 'enrolmentId')
    .select(['taken.id', 'isFirstMail', 'enrolments.id as enrolmentId', 'personId', 'jobOrderId', 'ownerId'])
    .where('messageId', '=', message.id)
    .where('doneAt', 'is', null)
    .executeTakeFirst();
  if (!taken) return;

  const { id, enrolmentId, personId, jobOrderId, ownerId: userId } = taken;
  const { mailboxId, state, failureKind } = message;
  const which = sql<boolean>`enrolments.id = ${enrolmentId}`;
  if (state === 'cancelled') {
    await trx.deleteFrom('enrolmentSteps').where('id', '=', id).execute();
    if (taken.isFirstMail) await trx.updateTable('enrolments').set({ threadId: null }).where(which).execute();
    if (failureKind !== 'withdrawn' && failureKind !== 'unchecked-scan')
      await endEnrolments(trx, services, which, 'stopped', 'Their address may not be written to.');
    await planNextSteps(trx, which);
    return wakeQueue(trx, services, mailboxId);
  }

  const isSent = state !== 'failed';
  if (isSent && jobOrderId)
    await advanceStage(trx, services, { personId, jobOrderId, userId, category: 'contacted' });
  const doneAt = message.sentAt ?? new Date();
  await trx.updateTable('enrolmentSteps').set({ doneAt, isSent }).where('id', '=', id).execute();
  // After a restore, the outbox may have found the mail in Sent, in a thread of its own.
  await trx.updateTable('enrolments').set({ threadId: message.threadId }).where(which).execute();
  if (isSent) await planNextSteps(trx, which);
  else if (failureKind === 'recipient') {
    await recordAnswer(
      trx,
      services,
      taken,
      'bounced',
      'The mail server says that the address does not exist.',
    );
    await pauseIfBouncing(trx, services, mailboxId);
  } else await endEnrolments(trx, services, which, 'stopped', 'The mail server refused the mail.');
  await restAfterMail(trx, mailboxId);
  await wakeQueue(trx, services, mailboxId);
}

/** The recruiter has taken the conversation over. A step that went after a restored backup is the outbox's to match. */
async function standBack(trx: Trx, { state, threadId, key }: MailMessage): Promise<void> {
  if ((state !== 'sent' && state !== 'unconfirmed') || key?.startsWith(recoveredKey(''))) return;
  const detail = 'Paused, since its sender wrote to them by hand.';
  await pauseEnrolments(trx, sql`thread_id = ${threadId}`, 'user', detail);
}

export const sequenceMailWork: MailWork = {
  beforeSend,
  onOutcome,
  async onResume(trx, services, { id }) {
    await resumeEnrolments(trx, services, sql`mailbox_id = ${id} and paused_by = 'restore'`);
    await recheck(trx, services, sql`mailbox_id = ${id}`);
  },
  async onDisconnect(trx, _services, mailbox) {
    await trx
      .updateTable('enrolments')
      .set({ state: 'held', detail: mailboxProblem({ ...mailbox, state: 'disconnected', problem: null }) })
      .where((eb) => eb.and({ mailboxId: mailbox.id, state: 'active' }))
      .execute();
  },
};
