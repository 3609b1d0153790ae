import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createTestDatabase } from '@sourcedesk/tools/testing/test-database';
import { sql } from 'kysely';
import { openDatabase } from '../database/open-database';
import { createLogger } from '../logger';
import { readSettings } from '../settings/settings';
import { eventually } from '../testing/test-server';
import { JobQueue } from './job-queue';

const dataDir = mkdtempSync(join(tmpdir(), 'sourcedesk-jobs-'));
const [done, givenUp] = [[], []];
const noting = { name: 'noting', run: async ({ id }) => void done.push(id) };
const failing = {
  name: 'failing',
  run: () => Promise.reject(new Error('ana@example.com')),
  giveUp: async ({ id }) => void givenUp.push(id),
};
let db, connection, jobs;

beforeAll(async () => {
  const log = createLogger('silent');
  ({ db, connection } = await openDatabase(
    readSettings({ DATA_DIR: dataDir, ...(await createTestDatabase(dataDir)) }),
    log,
  ));
  jobs = await JobQueue.open(connection, [noting, failing], log);
  await jobs.startWorking({ log });
});

afterAll(async () => {
  await jobs.close();
  await connection.close();
  rmSync(dataDir, { recursive: true });
});

it('runs a job only if its transaction commits', async () => {
  const rolledBack = db.transaction().execute(async (trx) => {
    await jobs.enqueue(trx, noting, { id: 1 });
    throw new Error('Changed my mind');
  });
  await expect(rolledBack).rejects.toThrow();
  await db.transaction().execute((trx) => jobs.enqueue(trx, noting, { id: 2 }));
  expect(
    await eventually(
      async () => done,
      (ids) => ids.includes(2),
    ),
  ).toEqual([2]);
});

it("gives up after the last attempt, and stores none of the error's text", async () => {
  await db.transaction().execute(async (trx) => {
    await jobs.enqueue(trx, failing, { id: 3 });
    await sql`update pgboss.job set retry_limit = 0 where name = 'failing'`.execute(trx);
  });
  expect(
    await eventually(
      async () => givenUp,
      (ids) => ids.length > 0,
    ),
  ).toEqual([3]);
  expect(JSON.stringify((await sql`select output from pgboss.job`.execute(db)).rows)).not.toContain(
    'ana@example.com',
  );
});
