import { SOURCE_LABELS, type JobBoard } from '@sourcedesk/contracts';
import type { CampaignRun } from '../../campaigns/campaign-run';
import { HttpError } from '../../http/http-error';
import type { Services } from '../../services';
import { chooseSource } from '../sources';
import { queueBoardRun } from './board-jobs';

/** For Run again: hands the run to the board's source of today. False means that the pool answers. */
export async function routeToBoard(
  services: Services,
  campaign: CampaignRun & { ownerId: number; board: JobBoard },
): Promise<boolean> {
  const { db, jobs } = services;
  const source = await chooseSource(services, campaign.board);
  if (source) {
    await db.transaction().execute((trx) => queueBoardRun(trx, jobs, source, campaign));
    return true;
  }
  const earlier = await db
    .selectFrom('boardRuns')
    .select('run')
    .where('campaignId', '=', campaign.id)
    .executeTakeFirst();
  if (!earlier) return false;
  throw new HttpError(
    409,
    `${SOURCE_LABELS[campaign.board]} is no longer connected. An admin can connect it under Settings, or you can create a new search to use the talent pool.`,
  );
}
