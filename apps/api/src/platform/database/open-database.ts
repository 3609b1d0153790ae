import { existsSync } from 'node:fs';
import { CamelCasePlugin, Kysely, PostgresDialect } from 'kysely';
import { types } from 'pg';
import type { Logger } from 'pino';
import type { Environment } from '../environment/environment';
import { StartupError } from '../environment/startup-error';
import type { Connection } from './connection';
import { databaseFolderIn, openEmbeddedDatabase } from './embedded/embedded-connection';
import { migrate } from './migrate';
import { connectToPostgres } from './postgres-connection';
import { withPreparedReads } from './prepared-reads';
import { dropCopy } from './reclaiming/rewrite-table';
import type { Db } from './schema';
import { setScheduler } from './slice-scheduler';

// A day stays text. As a Date it would be midnight where the server is, which is another day elsewhere.
types.setTypeParser(types.builtins.DATE, (day) => day);

export interface Database {
  db: Db;
  connection: Connection;
}

/** Connects to PostgreSQL or opens the embedded database, and brings it up to date. */
export async function openDatabase(environment: Environment, log: Logger): Promise<Database> {
  const { db, connection } = await openUnmigrated(environment, log);
  try {
    await connection.setUp(() => migrate(db));
  } catch (error) {
    await connection.close();
    throw error;
  }
  return { db, connection };
}

export async function openUnmigrated(environment: Environment, log: Logger): Promise<Database> {
  const connection = environment.databaseUrl
    ? await connectToPostgres(environment.databaseUrl, log)
    : await openEmbeddedDatabase(environment, log);
  const db: Db = new Kysely({
    dialect: new PostgresDialect({
      pool: connection.isEmbedded ? connection.pool : withPreparedReads(connection.pool),
    }),
    plugins: [new CamelCasePlugin({ maintainNestedObjectKeys: true })],
    log: (event) => {
      if (event.level === 'error') connection.diskAlarm.notice(event.error);
    },
  });
  setScheduler(db, connection.scheduler);
  // A copy that a crash left following its table would break the first migration that changes the table.
  if (connection.isEmbedded) await dropCopy(db);
  return { db, connection };
}

export const hasDatabase = ({ databaseUrl, dataDir }: Environment): boolean =>
  Boolean(databaseUrl) || existsSync(databaseFolderIn(dataDir));

/** For a command that must not make an empty database because it was run in the wrong folder. */
export function requireExistingDatabase(environment: Environment): void {
  if (hasDatabase(environment)) return;
  throw new StartupError(
    `There is no database in ${environment.dataDir}. Set the server's DATA_DIR or DATABASE_URL.`,
  );
}
