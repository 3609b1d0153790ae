import type { Feature } from '../../platform/feature';
import { releaseJob } from './releasing/release-job';
import { releaseRoutes } from './releasing/release-routes';
import { rereadResumesJob, startRereading } from './reread-job';

export const rereading: Feature = {
  routes: [releaseRoutes],
  jobs: [rereadResumesJob, releaseJob],
  onStart: startRereading,
  impersonalTables: ['resumeRereading', 'resumeReleases'],
};
