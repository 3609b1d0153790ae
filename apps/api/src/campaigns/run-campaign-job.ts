import { HttpError } from '../http/http-error';
import { routeToBoard } from '../job-boards/runs/route-to-board';
import type { Job } from '../jobs/job';
import { advance, complete, fail, GAVE_UP, type CampaignRun } from './campaign-run';
import { findInPool } from './pool-source';

/** Answers from the talent pool, unless this is a Run again and an outside source has the board by now. */
export const runCampaignJob: Job<CampaignRun> = {
  name: 'run-campaign',
  concurrency: 2,

  async run(run, services) {
    const { db } = services;
    const campaign = await advance(db, run, { status: 'processing' });
    if (!campaign) return;
    const { source: board, ownerId, criteria } = campaign;
    try {
      // A first run is only here because its form promised the pool.
      const mayGoOutside = run.run > 1 && board !== 'linkedin';
      if (mayGoOutside && (await routeToBoard(services, { ...run, ownerId, board }))) return;
      await advance(db, run, { statusDetail: 'Searching the talent pool.' });
      await complete(db, run, await findInPool(db, criteria));
    } catch (error) {
      // Anything else may pass, so the queue tries again.
      if (!(error instanceof HttpError)) throw error;
      await fail(db, run, error.message);
    }
  },

  giveUp: (run, { db }) => fail(db, run, GAVE_UP),
};
