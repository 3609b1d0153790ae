import { setFlagsFromString } from 'node:v8';
import { prepareEmptyDatabase, QUICK_START } from '../processes/empty-database';
import { startPostgres } from '../processes/postgres-server';

export default async function setUpDatabase() {
  // For this process, and for the workers that Jest forks from it.
  setFlagsFromString(QUICK_START);
  process.execArgv.push(QUICK_START);
  await prepareEmptyDatabase();
  if (process.env.TEST_DATABASE !== 'postgres') return;
  globalThis.testPostgres = await startPostgres();
  process.env.TEST_POSTGRES_URL = globalThis.testPostgres.url;
}
