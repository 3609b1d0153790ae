import type { Feature } from '../feature';
import { campaignRoutes } from './campaign-routes';
import { runCampaignJob } from './run-campaign-job';

export const campaigns: Feature = { routes: [campaignRoutes], jobs: [runCampaignJob] };
