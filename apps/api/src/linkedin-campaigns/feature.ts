import type { Feature } from '../feature';
import { preferenceRoutes } from '../preferences/preference';
import { searchSettings } from './allowance';
import { forgetInSearches } from './forget-in-searches';
import { linkedInCampaignRoutes } from './linkedin-campaign-routes';
import { runSearchJob } from './run-search-job';
import { searchAccountWork } from './search-account-work';

export const linkedInCampaigns: Feature = {
  routes: [linkedInCampaignRoutes, preferenceRoutes(searchSettings)],
  jobs: [runSearchJob],
  personData: { forget: forgetInSearches },
  accountWork: searchAccountWork,
};
