import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { housekeepingJob } from '../../app/housekeeping-job';
import { useTestServer } from '../../app/testing/test-server';
import { lockFolder } from './embedded/folder-lock';
import { migrate } from './migrate';
import { connectToPostgres } from './postgres-connection';
import { PREPARED } from './prepared-reads';

const [onPostgres, onEmbedded] = process.env.TEST_POSTGRES_URL ? [it, it.skip] : [it.skip, it];
const server = useTestServer({ work: false });

it('lets one holder at a time lock a folder', () => {
  const folder = mkdtempSync(join(tmpdir(), 'sourcedesk-lock-'));
  const unlock = lockFolder(folder);
  expect(() => lockFolder(folder)).toThrow(`Another Sourcedesk is using ${folder}.`);
  unlock();
  lockFolder(folder)();
  rmSync(folder, { recursive: true });
});

it("keeps one caller's write when another's transaction rolls back", async () => {
  const { db } = server;
  await sql`create table marks (name text)`.execute(db);
  let outside;
  const failing = db.transaction().execute(async (trx) => {
    await sql`insert into marks values ('inside')`.execute(trx);
    outside = sql`insert into marks values ('outside')`.execute(db);
    await sql`select 1 / 0`.execute(trx);
  });
  await expect(failing).rejects.toThrow('division by zero');
  await outside;
  expect((await sql`select name from marks`.execute(db)).rows).toEqual([{ name: 'outside' }]);
});

onPostgres('prepares a marked read once, but not inside a transaction', () =>
  server.db.connection().execute(async (db) => {
    const doubled = (on, number) => sql`select ${PREPARED} 2 * ${number}::integer as doubled`.execute(on);
    const runs = async () =>
      (
        await sql`select (generic_plans + custom_plans)::integer as runs from pg_prepared_statements where statement like '%as doubled'`.execute(
          db,
        )
      ).rows;
    await db.transaction().execute((trx) => doubled(trx, 1));
    expect(await runs()).toEqual([]);
    await doubled(db, 2);
    expect((await doubled(db, 3)).rows).toEqual([{ doubled: 6 }]);
    expect(await runs()).toEqual([{ runs: 2 }]);
  }),
);

it('names a data folder that cannot be written', () => {
  expect(() => lockFolder(join(__filename, 'data'))).toThrow(
    /^Cannot write to the folder .* \(ENOTDIR\)\. Set another DATA_DIR\.$/,
  );
});

it('says in the health call, which has a request id, that no worker takes the jobs', async () => {
  await server.db
    .transaction()
    .execute((trx) => server.services.jobs.enqueue(trx, housekeepingJob, {}, new Date(Date.now() - 120_000)));
  const reply = await server.client().get('/api/health');
  expect([reply.statusCode, reply.json().queue.isStalled]).toEqual([200, true]);
  expect(reply.headers['x-request-id']).toMatch(/^[\da-f-]{36}$/);
});

onEmbedded('vacuums and analyses every table in its housekeeping', async () => {
  const { db } = server;
  await sql`create table litter as select generate_series(1, 1000) as id`.execute(db);
  await sql`create index on litter (id); delete from litter where id % 2 = 0`.execute(db);
  await housekeepingJob.run({}, server.services, new AbortController().signal);
  const { rows } = await sql`
    select reltuples as size, relallvisible = relpages as is_clean from pg_class, pg_stats
    where relname = 'litter' and tablename = relname`.execute(db);
  expect(rows).toEqual([{ size: 500, isClean: true }]);
});

onEmbedded('has fsync on', async () => {
  expect((await sql`show fsync`.execute(server.db)).rows).toEqual([{ fsync: 'on' }]);
});

// Another major version cannot open an existing data folder. Raising it needs an upgrade by backup and restore.
onEmbedded('embeds the PostgreSQL that wrote released data folders', async () => {
  const { rows } = await sql`select current_setting('server_version_num')::int / 10000 as major`.execute(
    server.db,
  );
  expect(rows).toEqual([{ major: 19 }]);
});

onPostgres('refuses a role that was granted the database but not its schema', async () => {
  const url = new URL(server.services.environment.databaseUrl);
  const database = url.pathname.slice(1);
  url.username = `guest_${database}`;
  await sql
    .raw(`create role "${url.username}" login; grant all on database "${database}" to "${url.username}"`)
    .execute(server.db);
  await expect(connectToPostgres(url.href, server.services.log)).rejects.toThrow('may not create tables');
});

it('refuses data from a newer version', async () => {
  await sql`insert into kysely_migration values ('9999-future', '2099-01-01')`.execute(server.db);
  await expect(migrate(server.db)).rejects.toThrow('This database was written by a newer Sourcedesk.');
});

it('refuses tables that it has no record of making', async () => {
  await sql`delete from kysely_migration`.execute(server.db);
  await expect(migrate(server.db)).rejects.toThrow(/^The database could not .* a database of its own\.$/);
});
