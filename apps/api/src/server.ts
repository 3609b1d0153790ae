import { createFirstAdminFromSettings } from './accounts/first-admin';
import { openDatabase } from './database/open-database';
import { ACCOUNT_WORK, JOBS, PERSON_DATA, VENDORS } from './features';
import type { App } from './http/app';
import { buildApp } from './http/build-app';
import { JobQueue } from './jobs/job-queue';
import { createLogger } from './logger';
import { installBundledApps } from './releases/install-bundled';
import type { Services } from './services';
import { loadSecretKey } from './settings/secret-key';
import type { Settings } from './settings/settings';
import { Vendors } from './vendors/vendors';

export interface Server {
  app: App;
  services: Services;
  /** Finishes the requests in flight, hands back running jobs and closes the database. */
  close(): Promise<void>;
}

/**
 * Opens the database and builds the app. The caller decides whether to listen and whether to work on jobs.
 * `webDir` holds the built shell and remotes.
 */
export async function createServer(settings: Settings, webDir: string): Promise<Server> {
  const log = createLogger(settings.logLevel);
  const secretKey = loadSecretKey(settings);
  const { db, connection } = await openDatabase(settings, log);
  const jobs = await JobQueue.open(connection, JOBS, log);
  const vendors = new Vendors(VENDORS, { db, secretKey, settings });
  const services = {
    db,
    jobs,
    secretKey,
    settings,
    log,
    vendors,
    personData: PERSON_DATA,
    accountWork: ACCOUNT_WORK,
    webDir,
  };
  await createFirstAdminFromSettings(services);
  await installBundledApps(services);
  const app = await buildApp(services);
  return {
    app,
    services,
    async close() {
      await app.close();
      await jobs.close();
      await connection.close();
    },
  };
}
