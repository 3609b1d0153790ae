import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { useTestServer } from '../testing/test-server';
import { lockFolder } from './embedded/folder-lock';
import { migrate } from './migrate';

const server = useTestServer({ work: false, env: { EMBEDDED_FSYNC: 'true' } });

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

it('has fsync on', async () => {
  expect((await sql`show fsync`.execute(server.db)).rows).toEqual([{ fsync: 'on' }]);
});

it('refuses data from a newer version', async () => {
  await sql`insert into kysely_migration values ('9999-future', '2099-01-01')`.execute(server.db);
  await expect(migrate(server.db)).rejects.toThrow('This database was written by a newer Sourcedesk.');
});
