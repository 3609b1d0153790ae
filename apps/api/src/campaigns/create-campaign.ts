import {
  missingCriteria,
  SOURCE_LABELS,
  type JobBoard,
  type NewCampaign,
  type User,
} from '@sourcedesk/contracts';
import { logActivity } from '../activity/activity-log';
import { HttpError } from '../http/http-error';
import type { Services } from '../services';
import { runCampaignJob } from './run-campaign-job';
import { toPoolSearch } from './to-pool-search';

/** Returns the new campaign's id. */
export function createCampaign(
  { db, jobs }: Services,
  user: User,
  board: JobBoard,
  { name, ...criteria }: NewCampaign,
): Promise<number> {
  const missing = missingCriteria(board, criteria);
  if (missing) throw new HttpError(400, missing);
  // An unknown place or a broken Boolean string is refused now, while the form still holds it.
  toPoolSearch(criteria);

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
    await jobs.enqueue(trx, runCampaignJob, { id, run });
    await logActivity(trx, user.id, {
      task: 'Campaign created',
      count: 1,
      context: { campaignId: id, source: board },
    });
    return id;
  });
}
