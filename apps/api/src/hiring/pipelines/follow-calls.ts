// A logged call moves a card as mail does.
import type { CallOutcome, StageCategory } from '@sourcedesk/contracts';
import { sql } from 'kysely';
import type { Trx } from '../../platform/database/schema';
import type { CallWork, LoggedCall } from '../../pool/timeline/calls';
import { advanceStage } from './advance-stage';
import { openPipeline } from './open-pipeline';
import { undoEvents } from './undo-events';

const REACHES: Partial<Record<CallOutcome, StageCategory>> = { spoke: 'replied', voicemail: 'contacted' };

/** A call that is deleted this soon was a slip. Later, the card may stand where it does for other reasons too. */
const SLIP = sql`interval '10 minutes'`;

export const followCalls: CallWork = {
  async onLogged(trx, services, call) {
    const { id, personId, authorId: userId, outcome } = call;
    const category = REACHES[outcome];
    const jobOrderId = category && (await jobOf(trx, call));
    if (!category || !jobOrderId) return;
    const eventId = await advanceStage(trx, services, { personId, jobOrderId, userId, category });
    if (!eventId) return;
    // The move bears the call's time, by which `beforeDelete` finds it.
    await trx
      .updateTable('pipelineEvents')
      .set({ createdAt: sql`(select created_at from calls where id = ${id})` })
      .where('id', '=', eventId)
      .execute();
  },

  async beforeDelete(trx, services, callId, userId) {
    // A later call with the same outcome keeps the card where it is, unless it moved one in another job.
    const { rows } = await sql<{ id: number; jobOrderId: number }>`
      select event.id, job_order_id from calls
      join pipeline_entries as entry using (person_id)
      join pipeline_events as event on entry_id = entry.id and event.created_at = calls.created_at
      where calls.id = ${callId} and kind = 'moved' and calls.created_at > now() - ${SLIP} and not exists (
        select from calls as later
        where later.person_id = calls.person_id and later.id > calls.id and later.outcome = calls.outcome
          and not exists (
            select from pipeline_entries as other join pipeline_events as its_move on its_move.entry_id = other.id
            where other.person_id = later.person_id and other.id <> entry.id and its_move.created_at = later.created_at
          )
      )
    `.execute(trx);
    const [move] = rows;
    if (!move) return;
    const pipeline = await openPipeline(trx, services, move.jobOrderId, { userId });
    if (pipeline.job.status !== 'closed') await undoEvents(pipeline, [move.id]);
  },
};

/** The job that was named, or else the only one of the caller's own that the person is still in. */
async function jobOf(trx: Trx, { personId, authorId, jobOrderId }: LoggedCall): Promise<number | undefined> {
  const [only, ...others] = await trx
    .selectFrom('pipelineEntries')
    .innerJoin('jobOrders', 'jobOrders.id', 'jobOrderId')
    .innerJoin('people', 'people.id', 'personId')
    .select('jobOrderId')
    .where('personId', '=', personId)
    .where((eb) => (jobOrderId ? eb('jobOrderId', '=', jobOrderId) : eb('ownerId', '=', authorId)))
    .where('status', '!=', 'closed')
    .where('rejectedBy', 'is', null)
    // It may be the call in which they said no.
    .where('doNotContact', '=', false)
    .execute();
  return others.length === 0 ? only?.jobOrderId : undefined;
}
