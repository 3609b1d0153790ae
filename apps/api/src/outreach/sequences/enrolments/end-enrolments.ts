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

/** While this is an enrolment's only reason to have ended, deleting the call brings it back. */
export const REACHED = 'They were reached by phone.';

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
  if (detail !== REACHED)
    await trx
      .updateTable('enrolments')
      .set({ detail: `${REACHED} ${detail}` })
      .where('detail', '=', REACHED)
      .where(which)
      .execute();
  const ended = await trx
    .updateTable('enrolments')
    .set(endedAs(state, detail))
    .where(IS_LIVE)
    .where(which)
    .returning('id')
    .execute();
  // After a bounce, a call or an invitation is the way that is left.
  if (state !== 'bounced') await withdrawOpenSteps(trx, services, which);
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
