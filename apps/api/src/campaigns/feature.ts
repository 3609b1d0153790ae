import type { Feature } from '../feature';
import { campaignRoutes } from './campaign-routes';
import { poolCampaignJob } from './pool-campaign-job';

export const campaigns: Feature = { routes: [campaignRoutes], jobs: [poolCampaignJob] };
