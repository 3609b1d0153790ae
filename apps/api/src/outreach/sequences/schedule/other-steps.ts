import { NOTE_LIMIT } from '@sourcedesk/contracts';
import { sql } from 'kysely';
import type { Trx } from '../../../platform/database/schema';
import type { Services } from '../../../platform/services';
import { findOwnAccount } from '../../../channels/linkedin-accounts/usable-account';
import { submitSequenceStep } from '../../invitations/submit';
import type { Ready } from './assess';
import type { Pace } from './pace';
import { planNextSteps } from './plan';
import { dayAround, hoursOf, nextOpening } from './sending-hours';

export const TITLES: Record<string, string> = {
  call: 'Call',
  'linkedin-invitation': 'Send a connection request',
  'linkedin-message': 'Send a LinkedIn message',
};

/** A call, an invitation or a LinkedIn message. The sequence goes on without waiting for it to be done. */
export async function takeOtherStep(trx: Trx, services: Services, pace: Pace, ready: Ready): Promise<void> {
  const { id: enrolmentId, stepId, mailboxId } = ready.work;
  const invitationRunId = await queueInvitation(trx, services, ready);
  const taskId = invitationRunId ? null : await addTask(trx, pace, ready);
  await trx
    .insertInto('enrolmentSteps')
    .values({ enrolmentId, stepId, mailboxId, taskId, invitationRunId, doneAt: pace.now })
    .execute();
  await planNextSteps(trx, sql`enrolments.id = ${enrolmentId}`);
}

/** Null where the queue could not send it, so that it becomes a task. */
async function queueInvitation(
  trx: Trx,
  services: Services,
  { work, filled }: Ready,
): Promise<number | null> {
  if (work.kind !== 'linkedin-invitation' || filled.body.length > NOTE_LIMIT) return null;
  const account = await findOwnAccount(trx, work.ownerId);
  const { linkedinUrl } = await trx
    .selectFrom('people')
    .select('linkedinUrl')
    .where('id', '=', work.personId)
    .executeTakeFirstOrThrow();
  return account?.status === 'active' && linkedinUrl
    ? submitSequenceStep(trx, services, account, work.personId, filled.body)
    : null;
}

async function addTask(trx: Trx, { now, settings, mailbox }: Pace, { work, filled }: Ready): Promise<number> {
  const { ownerId, personId, jobOrderId } = work;
  const { id } = await trx
    .insertInto('tasks')
    .values({
      title: TITLES[work.kind] ?? '',
      script: filled.body || null,
      dueDate: dayAround(nextOpening(now, hoursOf(settings, mailbox)), mailbox).date,
      ownerId,
      createdBy: ownerId,
      personId,
      jobOrderId,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}
