import type { Logger } from 'pino';
import type { Db } from './database/schema';
import type { JobQueue } from './jobs/job-queue';
import type { SecretKey } from './settings/secret-key';
import type { Settings } from './settings/settings';

/** What routes and jobs work with. */
export interface Services {
  db: Db;
  jobs: JobQueue;
  secretKey: SecretKey;
  settings: Settings;
  log: Logger;
}
