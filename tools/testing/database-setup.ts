import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { startPostgres } from '../processes/postgres-server';

export default async function setUpDatabase() {
  if (process.env.TEST_DATABASE === 'postgres') {
    globalThis.testPostgres = await startPostgres();
    process.env.TEST_POSTGRES_URL = globalThis.testPostgres.url;
    return;
  }
  // Creating an embedded database takes seconds and copying one does not. `npm ci` clears the cache.
  const template = resolve('node_modules/.cache/sourcedesk/empty-database');
  if (!existsSync(template)) {
    const draft = `${template}-${process.pid}`;
    mkdirSync(dirname(template), { recursive: true });
    await (await PGlite.create(draft)).close();
    if (!existsSync(template)) renameSync(draft, template);
  }
  process.env.TEST_EMBEDDED_TEMPLATE = template;
}
