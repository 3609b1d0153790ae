import { stoppedWork } from '../../platform/database/carry-over';
import type { Feature } from '../../platform/feature';
import { cancelBatch } from './batch-actions';
import { batchRoutes } from './batch-routes';
import { redactedRows } from './carry-over';
import { expireBatchesJob } from './expiry';
import { batchPersonData } from './person-data';
import { resultRoutes } from './result/result-routes';
import { runBatchJob } from './run-batch-job';
import { selectionRoutes } from './selection/selection-routes';

export const bulkLeads: Feature = {
  capabilities: ['batch-actions', 'selection-batches'],
  routes: [batchRoutes, resultRoutes, selectionRoutes],
  jobs: [runBatchJob, expireBatchesJob],
  personData: batchPersonData,
  carryOvers: [stoppedWork('Batches cancelled', 'batches', cancelBatch), redactedRows],
};
