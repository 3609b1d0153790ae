import type { EnrolmentState } from '@sourcedesk/contracts';
import { sql, type Expression, type SqlBool, type Updateable } from 'kysely';
import { isAnyOf } from '../../../platform/database/bulk-sql';
import type { Tables, Trx } from '../../../platform/database/schema';
import type { Services } from '../../../platform/services';
import { cancelRuns } from '../../invitations/cancel';

/** A condition on `enrolments`. */
export type Which = Expression<SqlBool>;

export type EndState = Exclude<EnrolmentState, 'active' | 'held'>;

export const IS_LIVE = sql<boolean>`enrolments.state in ('active', 'held')`;

const REACHED = 'They were reached by phone.';

export const HAS_CALL_TO_UNDO = sql<boolean>`(enrolments.is_stopped_by_call or enrolments.call_tasks <> '[]')`;
export const NO_CALL_TO_UNDO = { isStoppedByCall: false, callTasks: '[]' };

export const NOT_HELD = { pausedBy: null, detail: null, missing: '[]', recheckAt: null };

export const endedAs = (state: EndState, detail: string | null): Updateable<Tables['enrolments']> => ({
  ...NOT_HELD,
  state,
  detail,
  dueAt: null,
});

/**
 * Ends those that are live, and gives their number. A mail of theirs in the outbox is vetoed when its turn comes. One
 * that has finished can still have a task open, which goes too.
 */
export async function endEnrolments(
  trx: Trx,
  services: Services,
  which: Which,
  state: EndState,
  detail: string,
): Promise<number> {
  // Deleting a call must not bring back what this would have ended.
  await trx
    .updateTable('enrolments')
    .set({ isStoppedByCall: false, detail: `${REACHED} ${detail}` })
    .where('isStoppedByCall', '=', true)
    .where(which)
    .execute();
  const count = await endLive(trx, which, endedAs(state, detail));
  // After a bounce, a call or an invitation is the way that is left.
  if (state === 'bounced') return count;
  await trx.updateTable('enrolments').set(NO_CALL_TO_UNDO).where(HAS_CALL_TO_UNDO).where(which).execute();
  await withdrawOpenSteps(trx, services, which);
  return count;
}

/** The one stop that can be undone. */
export async function stopByCall(trx: Trx, services: Services, which: Which): Promise<void> {
  await endLive(trx, which, { ...endedAs('replied', REACHED), isStoppedByCall: true });
  await withdrawOpenSteps(trx, services, which);
}

async function endLive(trx: Trx, which: Which, values: Updateable<Tables['enrolments']>): Promise<number> {
  const ended = await trx
    .updateTable('enrolments')
    .set(values)
    .where(IS_LIVE)
    .where(which)
    .returning('id')
    .execute();
  return ended.length;
}

/** Takes back the tasks that are not done and the invitations that have not gone. */
async function withdrawOpenSteps(trx: Trx, services: Services, which: Which): Promise<void> {
  const steps = await trx
    .selectFrom('enrolmentSteps')
    .select(['taskId', 'invitationRunId'])
    .where('enrolmentId', 'in', trx.selectFrom('enrolments').select('id').where(which))
    .where('isMail', '=', false)
    .execute();
  if (steps.length === 0) return;
  const taskIds = steps.flatMap(({ taskId }) => taskId ?? []);
  await trx.deleteFrom('tasks').where(isAnyOf('id', taskIds)).where('doneAt', 'is', null).execute();
  await cancelRuns(
    trx,
    services,
    steps.flatMap(({ invitationRunId }) => invitationRunId ?? []),
    'Their sequence has ended.',
  );
}
