import { accountRoutes } from './accounts/account-routes';
import { activityRoutes } from './activity/activity-routes';
import { fileRoutes } from './files/file-routes';
import type { Routes } from './http/app';
import { healthRoutes } from './http/health-routes';
import { housekeepingJob } from './jobs/housekeeping-job';
import type { Job } from './jobs/job';

export const ROUTES: Routes[] = [healthRoutes, accountRoutes, activityRoutes, fileRoutes];

export const JOBS: Job[] = [housekeepingJob];
