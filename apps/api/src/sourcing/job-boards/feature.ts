import { JOB_BOARDS } from '@sourcedesk/contracts';
import type { Feature } from '../../platform/feature';
import { actorRoutes } from './actors/actor-routes';
import { apify } from './actors/apify';
import { switchedOffActors } from './actors/carry-over';
import { sealStoredActors } from './actors/seal-stored-actors';
import { boardCampaignRoutes } from './board-campaign-routes';
import { boardRunnerOf } from './board-runner';
import { boardPersonData } from './profiles/left-out-people';
import { boardJobOf } from './runs/board-jobs';
import { sourceRoutes } from './source-routes';
import { PARTNERS } from './sources';

const vendors = [...Object.values(PARTNERS).map(({ vendor }) => vendor), apify];

export const jobBoards: Feature = {
  capabilities: ['board-sources'],
  routes: [boardCampaignRoutes, sourceRoutes, actorRoutes],
  jobs: vendors.map(boardJobOf),
  vendors,
  personData: boardPersonData,
  carryOvers: [switchedOffActors],
  onStart: (services) => services.db.transaction().execute((trx) => sealStoredActors(trx, services)),
  afterRestore: sealStoredActors,
  campaignSources: JOB_BOARDS.map(boardRunnerOf),
  impersonalTables: ['boardActors', 'boardRuns'],
};
