// A conversation by phone stops a sequence, even at its own call step: the later steps go whether or not the call
// got through, so they are written for someone who has not been reached.
import { sql } from 'kysely';
import type { Trx } from '../../../platform/database/schema';
import type { CallWork } from '../../../pool/timeline/calls';
import { assess, loadWork } from '../schedule/assess';
import { loadPace } from '../schedule/pace';
import { planNextSteps } from '../schedule/plan';
import type { EnrolmentRecord } from '../tables';
import { giveTasksBack, setTasksAside } from './call-tasks';
import { endEnrolments, HAS_CALL_TO_UNDO, stopByCall } from './end-enrolments';

const UNDONE = 'Paused, since the call that stopped it was deleted.';

interface Undoable extends EnrolmentRecord {
  hasReplied: boolean;
  isSuperseded: boolean;
}

export const sequenceCallWork: CallWork = {
  async onLogged(trx, services, { personId, authorId, outcome }) {
    if (outcome !== 'spoke') return;
    // A single mail may be the one that was promised in the call.
    const which = sql<boolean>`enrolments.person_id = ${personId} and not is_single_mail`;
    await setTasksAside(trx, which, authorId);
    await stopByCall(trx, services, which);
  },

  /** Nobody can be enrolled twice, so a slip must not end it for good. It is paused, as its next step may be overdue. */
  async beforeDelete(trx, services, callId) {
    for (const enrolment of await findUndoable(trx, callId)) {
      const which = sql<boolean>`enrolments.id = ${enrolment.id}`;
      const stop = await findStop(trx, enrolment);
      if (stop) await endEnrolments(trx, services, which, 'stopped', stop);
      else await undoCall(trx, enrolment);
    }
  },
};

/** Those that no other conversation stands in the way of. */
async function findUndoable(trx: Trx, callId: number): Promise<Undoable[]> {
  const { rows } = await sql<Undoable>`
    select enrolments.*,
      exists (
        select from mail_messages as mail
        where mail.person_id = calls.person_id and mail.kind = 'reply' and mail.created_at > enrolments.created_at
      ) as has_replied,
      exists (
        select from enrolments as other
        where other.person_id = calls.person_id and not other.is_single_mail
          and (other.id > enrolments.id or other.state in ('active', 'held'))
      ) as is_superseded
    from calls join enrolments using (person_id)
    where calls.id = ${callId} and outcome = 'spoke' and ${HAS_CALL_TO_UNDO} and enrolments.created_at < calls.created_at
      and not exists (
        select from calls as other
        where other.person_id = calls.person_id and other.id <> calls.id and other.outcome = 'spoke'
          and other.created_at > enrolments.created_at
      )
  `.execute(trx);
  return rows;
}

/** Most stops have been applied as they happened. These are the ones that have to be looked for. */
async function findStop(trx: Trx, enrolment: Undoable): Promise<string | undefined> {
  const { id, mailboxId, isStoppedByCall, hasReplied, isSuperseded } = enrolment;
  if (hasReplied) return 'They replied.';
  if (!isStoppedByCall) return undefined;
  if (isSuperseded) return 'They were enrolled again.';
  const work = await loadWork(trx, sql`enrolments.id = ${id}`, 1);
  const [assessed] = await assess(trx, await loadPace(trx, mailboxId), work);
  return assessed && 'stop' in assessed ? assessed.stop : undefined;
}

async function undoCall(trx: Trx, enrolment: Undoable): Promise<void> {
  await giveTasksBack(trx, enrolment);
  if (!enrolment.isStoppedByCall) return;
  await trx
    .updateTable('enrolments')
    .set({ state: 'held', pausedBy: 'user', detail: UNDONE, isStoppedByCall: false })
    .where('id', '=', enrolment.id)
    .execute();
  await planNextSteps(trx, sql`enrolments.id = ${enrolment.id}`);
}
