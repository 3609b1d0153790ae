import { accountRoutes } from './accounts/account-routes';
import { activityRoutes } from './activity/activity-routes';
import { campaignRoutes } from './campaigns/campaign-routes';
import { runCampaignJob } from './campaigns/run-campaign-job';
import { contactRoutes } from './contacts/contact-routes';
import { fileRoutes } from './files/file-routes';
import type { Routes } from './http/app';
import { healthRoutes } from './http/health-routes';
import { largeImportJob, smallImportJob } from './imports/import-jobs';
import { importRoutes } from './imports/import-routes';
import { housekeepingJob } from './jobs/housekeeping-job';
import type { Job } from './jobs/job';
import { linkedInAccountRoutes } from './linkedin-accounts/linkedin-account-routes';
import { sampleDataRoutes } from './sample-data/sample-data-routes';
import { duplicateRoutes } from './people/merging/duplicate-routes';
import { personRoutes } from './people/person-routes';
import { searchRoutes } from './search/search-routes';

export const ROUTES: Routes[] = [
  healthRoutes,
  accountRoutes,
  activityRoutes,
  fileRoutes,
  campaignRoutes,
  contactRoutes,
  linkedInAccountRoutes,
  searchRoutes,
  personRoutes,
  duplicateRoutes,
  sampleDataRoutes,
  importRoutes,
];

export const JOBS: Job[] = [housekeepingJob, runCampaignJob, smallImportJob, largeImportJob];
