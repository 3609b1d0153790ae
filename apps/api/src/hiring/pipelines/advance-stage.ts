import { STAGE_CATEGORIES, type StageCategory } from '@sourcedesk/contracts';
import type { Trx } from '../../platform/database/schema';
import { lockPool } from '../../pool/people/records/lock-pool';
import { findEntries, openPipeline, type Pipeline } from './open-pipeline';
import { recordChanges } from './record-changes';
import { stageOf } from './stages';

interface Advance {
  personId: number;
  jobOrderId: number;
  /** In whose name the move is made. */
  userId: number;
  category: StageCategory;
}

/**
 * A move that follows from something else, such as a mail. It never goes backwards, lifts a rejection, touches a
 * closed job or adds anyone to a job. Call it before taking any other lock than the pool's. Gives the move's event, if any.
 */
export async function advanceStage(
  trx: Trx,
  services: Pipeline['services'],
  { personId, jobOrderId, userId, category }: Advance,
): Promise<number | undefined> {
  await lockPool(trx);
  const pipeline = await openPipeline(trx, services, jobOrderId, { userId });
  const entry = (await findEntries(trx, jobOrderId, [personId])).get(personId);
  const target = pipeline.stages.find((stage) => stage.category === category && !stage.isRetired);
  if (!entry || !target || entry.rejectedBy || pipeline.job.status === 'closed') return undefined;
  const reached = stageOf(pipeline.stages, entry.stage).category;
  if (STAGE_CATEGORIES.indexOf(reached) >= STAGE_CATEGORIES.indexOf(category)) return undefined;
  const [eventId] = await recordChanges(pipeline, [
    { entry, kind: 'moved', stage: target.key, rejection: null },
  ]);
  return eventId;
}
