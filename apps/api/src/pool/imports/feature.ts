import type { Feature } from '../../platform/feature';
import { redactedProblems } from './carry-over';
import { largeImportJob, scanImportJob, smallImportJob } from './import-jobs';
import { importRoutes } from './import-routes';
import { importPersonData } from './person-data';
import { undoImportJob } from './undo/undo-job';
import { undoRoutes } from './undo/undo-routes';

export const imports: Feature = {
  routes: [importRoutes, undoRoutes],
  jobs: [smallImportJob, largeImportJob, scanImportJob, undoImportJob],
  personData: importPersonData,
  carryOvers: [redactedProblems],
  impersonalTables: ['importUndos'],
};
