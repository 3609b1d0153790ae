import {
  missingCriteria,
  SOURCE_LABELS,
  type JobBoard,
  type NewCampaign,
  type User,
} from '@sourcedesk/contracts';
import { logActivity } from '../activity/activity-log';
import { HttpError } from '../http/http-error';
import { queueBoardRun } from '../job-boards/runs/board-jobs';
import { chooseSource } from '../job-boards/sources';
import type { Services } from '../services';
import { runCampaignJob } from './run-campaign-job';
import { toPoolSearch } from './to-pool-search';

/** Returns the new campaign's id. */
export async function createCampaign(
  services: Services,
  user: User,
  board: JobBoard,
  { name, ...criteria }: NewCampaign,
): Promise<number> {
  const { db, jobs, vendors } = services;
  const missing = missingCriteria(board, criteria);
  if (missing) throw new HttpError(400, missing);
  const source = await chooseSource(services, board);
  // What the source cannot run, such as a broken Boolean string, is refused now, while the form still holds it.
  if (source) {
    await vendors.require(source.vendor);
    source.preview(criteria);
  } else {
    toPoolSearch(criteria);
  }

  return db.transaction().execute(async (trx) => {
    const { id, run } = await trx
      .insertInto('campaigns')
      .values({
        ownerId: user.id,
        source: board,
        name: name || `${SOURCE_LABELS[board]} search`,
        criteria: JSON.stringify(criteria),
      })
      .returning(['id', 'run'])
      .executeTakeFirstOrThrow();
    if (source) await queueBoardRun(trx, jobs, source, { id, run, board, ownerId: user.id });
    else await jobs.enqueue(trx, runCampaignJob, { id, run });
    await logActivity(trx, user.id, {
      task: 'Campaign created',
      count: 1,
      context: { campaignId: id, source: board },
    });
    return id;
  });
}
