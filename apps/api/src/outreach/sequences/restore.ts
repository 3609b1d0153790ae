import { sql } from 'kysely';
import { countChanged, ifPresent, type CarryOver } from '../../platform/database/carry-over';
import type { Trx } from '../../platform/database/schema';
import { HAS_CALL_TO_UNDO, IS_LIVE } from './enrolments/end-enrolments';
import { pauseEnrolments } from './enrolments/pausing';

export const WENT_ON_SINCE_BACKUP =
  'It had gone on since the backup that was restored, which lacks those steps.';

const STEPS_DONE = `(select count(*) from enrolment_steps where enrolment_id = enrolments.id and done_at is not null)`;

/** Where the replaced database is at hand, it says exactly who must not be written to again. */
export const enrolmentCarryOver: CarryOver = {
  label: 'enrolments that had ended or gone on',
  needsTable: 'enrolments',
  keep: `select id, created_at, state, detail, ${STEPS_DONE} as steps_done,
    ${ifPresent('enrolments', 'is_stopped_by_call', 'boolean')} from enrolments`,
  async apply(trx, kept) {
    // Deleting a call must not bring back what has been stopped for good, or has gone on, since.
    await sql`
      update enrolments set is_stopped_by_call = false, call_tasks = '[]' from ${kept}
      where (kept.id, kept.created_at) = (enrolments.id, enrolments.created_at) and ${HAS_CALL_TO_UNDO}
        and (kept.steps_done > ${sql.raw(STEPS_DONE)} or (
          kept.state not in ('active', 'held') and kept.is_stopped_by_call is not true
          and (enrolments.is_stopped_by_call or kept.state <> enrolments.state)
        ))
    `.execute(trx);
    return countChanged(
      trx,
      sql`
        update enrolments set paused_by = null, missing = '[]', due_at = null, recheck_at = null,
          state = case when kept.state in ('active', 'held') then 'stopped' else kept.state end,
          detail = case when kept.state in ('active', 'held')
            then ${WENT_ON_SINCE_BACKUP}::text else kept.detail end
        from ${kept}
        where (kept.id, kept.created_at) = (enrolments.id, enrolments.created_at) and ${IS_LIVE}
          and (kept.state not in ('active', 'held') or kept.steps_done > ${sql.raw(STEPS_DONE)})
      `,
    );
  },
};

export function pauseAfterRestore(trx: Trx): Promise<number> {
  const detail = 'Sourcedesk was restored from a backup. Check that this should go on, then resume.';
  return pauseEnrolments(trx, sql`true`, 'restore', detail);
}
