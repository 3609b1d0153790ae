import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createTestDatabase } from '@sourcedesk/tools/testing/test-database';
import { sql } from 'kysely';
import { openDatabase } from '../database/open-database';
import { createLogger } from '../logger';
import { readEnvironment } from '../environment/environment';
import { eventually } from '../../app/testing/test-server';
import { JobQueue } from './job-queue';

const dataDir = mkdtempSync(join(tmpdir(), 'sourcedesk-jobs-'));
const [done, givenUp] = [[], []];
const noting = { name: 'noting', run: async ({ id }) => void done.push(id) };
const failing = {
  name: 'failing',
  run: () => Promise.reject(new Error('ana@example.com')),
  giveUp: async ({ id }) => void givenUp.push(id),
};
const endless = {
  name: 'endless',
  run: (_data, _services, signal) => sleep(3_600_000, undefined, { signal }),
};
const log = createLogger('silent');
let db, connection, jobs;
const onEmbedded = process.env.TEST_POSTGRES_URL ? it.skip : it;

const endlessJobs = async () =>
  (
    await sql`select state, retry_limit - retry_count as retries_left, start_after <= now() as is_due from pgboss.job where name = 'endless' and state <> 'completed'`.execute(
      db,
    )
  ).rows;

beforeAll(async () => {
  ({ db, connection } = await openDatabase(
    readEnvironment({ DATA_DIR: dataDir, ...(await createTestDatabase(dataDir, { migrated: true })) }),
    log,
  ));
  jobs = await JobQueue.open(connection, [noting, failing, endless], log);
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

it("gives up after an error that costs the last five retries, and stores none of the error's text", async () => {
  await db.transaction().execute(async (trx) => {
    await jobs.enqueue(trx, failing, { id: 3 });
    await sql`update pgboss.job set retry_limit = 4, retry_delay = 3600, retry_backoff = false where name = 'failing'`.execute(
      trx,
    );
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

it('runs a delayed job once it is due, and counts it as waiting only then', async () => {
  await db
    .transaction()
    .execute((trx) => jobs.enqueue(trx, noting, { id: 4 }, new Date(Date.now() + 3_600_000)));
  expect(await jobs.backlog()).toMatchObject({ waiting: 0 });
  await sql`update pgboss.job set start_after = now() where state = 'created'`.execute(db);
  expect(
    await eventually(
      async () => done,
      (ids) => ids.includes(4),
    ),
  ).toEqual([2, 4]);
});

it('hands a running job back on shutdown, due at once and with all its retries', async () => {
  await db.transaction().execute((trx) => jobs.enqueue(trx, endless, {}));
  await eventually(endlessJobs, ([{ state }]) => state === 'active');
  await jobs.close();
  expect(await endlessJobs()).toEqual([{ state: 'created', retriesLeft: 25, isDue: true }]);
});

it('takes up what a crash interrupted at once, unless another process may be working on it', async () => {
  await sql`update pgboss.job set state = 'active', started_on = now(), heartbeat_on = now() where state = 'created'`.execute(
    db,
  );
  jobs = await JobQueue.open(connection, [endless], log);
  expect(await endlessJobs()).toEqual([
    process.env.TEST_POSTGRES_URL
      ? { state: 'active', retriesLeft: 25, isDue: true }
      : { state: 'retry', retriesLeft: 25, isDue: true },
  ]);
});

onEmbedded('pauses a job that many crashes have interrupted', async () => {
  await jobs.close();
  await sql`update pgboss.job set state = 'active', retry_count = 15 where state = 'retry'`.execute(db);
  jobs = await JobQueue.open(connection, [endless], log);
  const { rows } = await sql`
    select start_after > now() as is_paused, start_after <= now() + interval '2 minutes' as is_soon
    from pgboss.job where state = 'retry'`.execute(db);
  expect(rows).toEqual([{ isPaused: true, isSoon: true }]);
});

it("gives a queue of an earlier version today's policy", async () => {
  const policy = async () =>
    (await sql`select retry_limit, dead_letter from pgboss.queue where name = 'failing'`.execute(db)).rows;
  const today = await policy();
  await sql`update pgboss.queue set retry_limit = 5, dead_letter = null where name = 'failing'`.execute(db);
  await (await JobQueue.open(connection, [failing], log)).close();
  expect(await policy()).toEqual(today);
});
