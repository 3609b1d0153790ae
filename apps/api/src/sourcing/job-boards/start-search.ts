import {
  missingCriteria,
  SOURCE_LABELS,
  type CampaignCriteria,
  type JobBoard,
  type NewCampaign,
  type User,
} from '@sourcedesk/contracts';
import type { StartRun } from '../campaigns/campaign-run';
import { createCampaign } from '../campaigns/create-campaign';
import { poolCampaignJob } from '../campaigns/pool-campaign-job';
import { withJobCriteria } from '../campaigns/read-descriptions';
import { toPoolSearch } from '../campaigns/to-pool-search';
import { HttpError } from '../../platform/http/http-error';
import type { Services } from '../../platform/services';
import type { PeopleSource } from './people-source';
import { queueBoardRun } from './runs/board-jobs';
import { chooseSource } from './sources';

interface Search {
  ownerId: number;
  board: JobBoard;
  criteria: CampaignCriteria;
}

/** Returns the new campaign's id. */
export async function createBoardCampaign(
  services: Services,
  { id: ownerId }: User,
  board: JobBoard,
  { name, ...form }: NewCampaign,
): Promise<number> {
  const missing = missingCriteria(board, form);
  if (missing) throw new HttpError(400, missing);
  const criteria = await withJobCriteria(form);
  const start = await prepareRun(services, await chooseSource(services, board), { ownerId, board, criteria });
  const campaign = { ownerId, source: board, name: name || `${SOURCE_LABELS[board]} search`, criteria };
  return createCampaign(services.db, campaign, start);
}

/** For Run again. A pool search moves to the board once that is connected, but never the other way. */
export async function prepareBoardRerun(services: Services, board: JobBoard, id: number): Promise<StartRun> {
  const { db } = services;
  const source = await chooseSource(services, board);
  const outsideRun = await db
    .selectFrom('boardRuns')
    .select('run')
    .where('campaignId', '=', id)
    .executeTakeFirst();
  if (outsideRun && !source) {
    throw new HttpError(
      409,
      `${SOURCE_LABELS[board]} is no longer connected. An admin can connect it under Settings, or you can create a new search to use the talent pool.`,
    );
  }
  const campaign = await db
    .selectFrom('campaigns')
    .select(['ownerId', 'criteria'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  return prepareRun(services, source, {
    ...campaign,
    criteria: await withJobCriteria(campaign.criteria),
    board,
  });
}

/** What the source cannot run, such as a broken Boolean string, is refused now, while the form still holds it. */
export async function prepareRun(
  services: Services,
  source: PeopleSource | undefined,
  { ownerId, board, criteria }: Search,
): Promise<StartRun> {
  const { jobs, vendors } = services;
  if (!source) {
    toPoolSearch(criteria);
    return (trx, run) => jobs.enqueue(trx, poolCampaignJob, run);
  }
  await vendors.require(source.vendor);
  source.preview(criteria);
  return (trx, run) => queueBoardRun(trx, services, source, { ...run, board, ownerId });
}
