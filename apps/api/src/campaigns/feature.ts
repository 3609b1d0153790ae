import type { Feature } from '../feature';
import { campaignRoutes } from './campaign-routes';
import { campaignPersonData } from './person-data';
import { poolCampaignJob } from './pool-campaign-job';

export const campaigns: Feature = {
  routes: [campaignRoutes],
  jobs: [poolCampaignJob],
  personData: campaignPersonData,
};
