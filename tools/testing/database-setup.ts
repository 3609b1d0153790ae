import { prepareEmptyDatabase } from '../processes/empty-database';
import { startPostgres } from '../processes/postgres-server';

export default async function setUpDatabase() {
  await prepareEmptyDatabase();
  if (process.env.TEST_DATABASE !== 'postgres') return;
  globalThis.testPostgres = await startPostgres();
  process.env.TEST_POSTGRES_URL = globalThis.testPostgres.url;
}
