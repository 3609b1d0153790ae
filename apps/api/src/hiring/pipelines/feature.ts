import type { Feature } from '../../platform/feature';
import { changeRoutes } from './change-routes';
import { jobFacet, stageFacet } from './facets';
import { followCalls } from './follow-calls';
import { pipelinePersonData } from './person-data';
import { jobsOfPeople } from './person-jobs';
import { pipelineRoutes } from './pipeline-routes';
import { stageRoutes } from './stage-routes';
import { stageEvents } from './timeline';

export const pipelines: Feature = {
  routes: [pipelineRoutes, changeRoutes, stageRoutes],
  timeline: [stageEvents],
  badges: [{ part: 'jobs', label: 'Job', load: ({ db }, ids) => jobsOfPeople(db, ids) }],
  facets: [jobFacet, stageFacet],
  callWork: followCalls,
  personData: pipelinePersonData,
  impersonalTables: ['pipelineStages'],
};
