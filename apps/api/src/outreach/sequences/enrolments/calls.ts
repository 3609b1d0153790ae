// A conversation by phone stops a sequence, even at its own call step: the later steps go whether or not the call
// got through, so they are written for someone who has not been reached.
import { sql } from 'kysely';
import type { CallWork } from '../../../pool/timeline/calls';
import { planNextSteps } from '../schedule/plan';
import { endEnrolments, REACHED } from './end-enrolments';

const UNDONE = 'Paused, since the call that stopped it was deleted.';

export const sequenceCallWork: CallWork = {
  async onLogged(trx, services, { personId, authorId, outcome }) {
    if (outcome !== 'spoke') return;
    // The caller's own call task has been done, so it is not taken back with the others.
    await sql`
      update tasks set done_at = now(), done_by = ${authorId}
      where owner_id = ${authorId} and done_at is null and id in (
        select task_id from enrolments
        join enrolment_steps as taken on taken.enrolment_id = enrolments.id
        join sequence_steps as step on step.id = taken.step_id
        where enrolments.person_id = ${personId} and step.kind = 'call'
      )
    `.execute(trx);
    // A single mail may be the one that was promised in the call.
    await endEnrolments(
      trx,
      services,
      sql`person_id = ${personId} and not is_single_mail`,
      'replied',
      REACHED,
    );
  },

  /** Nobody can be enrolled twice, so a slip must not end it for good. It is paused, as its next step may be overdue. */
  async beforeDelete(trx, _services, callId) {
    const { rows } = await sql<{ id: number }>`
      update enrolments set state = 'held', paused_by = 'user', detail = ${UNDONE}
      from calls
      where calls.id = ${callId} and outcome = 'spoke' and enrolments.person_id = calls.person_id
        and state = 'replied' and detail = ${REACHED} and not is_duplicate and enrolments.created_at < calls.created_at
        and not (select do_not_contact from people where id = calls.person_id)
        and not exists (
          select from calls as other
          where other.person_id = calls.person_id and other.id <> calls.id and other.outcome = 'spoke'
            and other.created_at > enrolments.created_at
        ) and not exists (
          select from enrolments as other
          where other.person_id = calls.person_id and not other.is_single_mail
            and (other.id > enrolments.id or other.state in ('active', 'held'))
        )
      returning enrolments.id
    `.execute(trx);
    for (const { id } of rows) await planNextSteps(trx, sql`enrolments.id = ${id}`);
  },
};
