import { accounts } from './accounts/feature';
import { activity } from './activity/feature';
import { bulkLeads } from './bulk-leads/feature';
import { campaignReruns } from './campaign-reruns/feature';
import { campaigns } from './campaigns/feature';
import { contacts } from './contacts/feature';
import { emailVerification } from './email-verification/feature';
import type { Feature } from './feature';
import { files } from './files/feature';
import { healthRoutes } from './http/health-routes';
import { imports } from './imports/feature';
import { integrations } from './integrations/feature';
import { invitations } from './invitations/feature';
import { jobBoards } from './job-boards/feature';
import { housekeepingJob } from './jobs/housekeeping-job';
import { linkScraper } from './link-scraper/feature';
import { linkedInAccounts } from './linkedin-accounts/feature';
import { linkedInCampaigns } from './linkedin-campaigns/feature';
import { lookup } from './lookup/feature';
import { mail } from './mail/feature';
import { people } from './people/feature';
import { posters } from './posters/feature';
import { preferences } from './preferences/feature';
import { profileScraper } from './profile-scraper/feature';
import { releases } from './releases/feature';
import { reports } from './reports/feature';
import { sampleData } from './sample-data/feature';
import { search } from './search/feature';

const FEATURES: Feature[] = [
  { routes: [healthRoutes], jobs: [housekeepingJob] },
  accounts,
  activity,
  files,
  campaigns,
  campaignReruns,
  contacts,
  linkedInAccounts,
  search,
  people,
  sampleData,
  imports,
  integrations,
  preferences,
  mail,
  lookup,
  emailVerification,
  bulkLeads,
  linkedInCampaigns,
  invitations,
  jobBoards,
  linkScraper,
  posters,
  profileScraper,
  reports,
  releases,
];

export const ROUTES = FEATURES.flatMap(({ routes }) => routes ?? []);
export const JOBS = FEATURES.flatMap(({ jobs }) => jobs ?? []);
export const VENDORS = FEATURES.flatMap(({ vendors }) => vendors ?? []);
export const PERSON_DATA = FEATURES.flatMap(({ personData }) => personData ?? []);
export const ACCOUNT_WORK = FEATURES.flatMap(({ accountWork }) => accountWork ?? []);
