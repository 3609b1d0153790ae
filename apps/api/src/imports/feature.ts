import type { Feature } from '../feature';
import { largeImportJob, smallImportJob } from './import-jobs';
import { importRoutes } from './import-routes';

export const imports: Feature = { routes: [importRoutes], jobs: [smallImportJob, largeImportJob] };
