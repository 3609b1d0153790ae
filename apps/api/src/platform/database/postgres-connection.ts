import { setTimeout as sleep } from 'node:timers/promises';
import { Pool } from 'pg';
import type { Logger } from 'pino';
import { StartupError } from '../environment/startup-error';
import type { Connection } from './connection';
import { DiskAlarm } from '../environment/disk-full';
import { SliceScheduler } from './slice-scheduler';

const OLDEST_VERSION = 15;
const SET_UP_LOCK = "hashtext('sourcedesk set-up')";

export async function connectToPostgres(connectionString: string, log: Logger): Promise<Connection> {
  const options = { connectionString, keepAlive: true, connectionTimeoutMillis: 30_000 };
  const pool = new Pool({ ...options, max: 10, fallback_application_name: 'sourcedesk' });
  // Without listeners a dropped connection ends the process. The pool opens a new one by itself.
  pool.on('error', (err) => log.warn({ err }, 'A database connection dropped'));
  pool.on('connect', (client) => client.on('error', () => undefined));

  const problem = await findProblem(pool);
  if (problem) {
    await pool.end();
    throw new StartupError(problem);
  }
  return {
    isEmbedded: false,
    pool,
    scheduler: new SliceScheduler('postgres'),
    diskAlarm: new DiskAlarm(),
    queueOptions: { ...options, max: 4 },
    setUp: (work) => underSetUpLock(pool, work),
    withoutTimeLimit: (work) => work(),
    close: () => pool.end(),
  };
}

async function findProblem(pool: Pool): Promise<string | undefined> {
  try {
    const { rows } = await pool.query<{ version: number; encoding: string; mayCreate: boolean }>(`
      select current_setting('server_version_num')::integer / 10000 as version,
        current_setting('server_encoding') as encoding,
        has_database_privilege(current_database(), 'create')
          and has_schema_privilege(current_schema(), 'create') as "mayCreate"
    `);
    const { version = 0, encoding, mayCreate } = rows[0] ?? {};
    if (version < OLDEST_VERSION)
      return `DATABASE_URL names PostgreSQL ${version}. Sourcedesk needs ${OLDEST_VERSION} or newer.`;
    if (encoding !== 'UTF8') return 'The database in DATABASE_URL must have the encoding UTF8.';
    return mayCreate
      ? undefined
      : 'The user in DATABASE_URL may not create tables. Make it the owner of the database.';
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    if (code === 'ERR_INVALID_URL' || error instanceof URIError)
      return 'DATABASE_URL is not a valid address. Percent-encode any #, /, ? or % in its password.';
    return `Cannot reach the database in DATABASE_URL: ${message || String(code)}`;
  }
}

async function underSetUpLock<T>(pool: Pool, work: () => Promise<T>): Promise<T> {
  const client = await pool.connect();
  try {
    // A statement that waited for the lock would hold a snapshot, and deadlock with an index that the holder builds.
    while (!(await client.query(`select where pg_try_advisory_lock(${SET_UP_LOCK})`)).rowCount)
      await sleep(100);
    return await work();
  } finally {
    // The lock ends with its session.
    client.release(true);
  }
}
