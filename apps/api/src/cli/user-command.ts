import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { text as readAll } from 'node:stream/consumers';
import { parseArgs } from 'node:util';
import { lockFolder } from '../database/embedded/folder-lock';
import { openDatabase } from '../database/open-database';
import { HttpError } from '../http/http-error';
import { createLogger } from '../logger';
import { readSettings, type Settings } from '../settings/settings';
import { StartupError } from '../settings/startup-error';
import { USER_ACTIONS } from './user-actions';

const USAGE = `Usage:
  sourcedesk user list
  sourcedesk user add <email> [--name <first name>] [--admin] [--password-stdin]
  sourcedesk user reset-password <email> [--password-stdin]
  sourcedesk user make-admin <email>

add and reset-password print a one-time link, or take the password from standard input.
make-admin also reactivates.

Run it with the server's DATABASE_URL or DATA_DIR. With PostgreSQL the server can keep running.
The embedded database is locked by a running server: stop it first, and start it again afterwards.`;

const flag = { type: 'boolean' } as const;
const OPTIONS = { name: { type: 'string' }, admin: flag, 'password-stdin': flag, help: flag } as const;

type Arguments = ReturnType<typeof parseArgs<{ options: typeof OPTIONS; allowPositionals: true }>>;

export async function user(args: string[]): Promise<void> {
  const { values, positionals } = parse(args);
  if (values.help) {
    console.log(USAGE);
    return;
  }
  const [name = '', email = ''] = positionals;
  const action = USER_ACTIONS.get(name);
  if (!action || positionals.length !== (name === 'list' ? 1 : 2)) throw new StartupError(USAGE);

  const settings = readSettings(process.env);
  if (!settings.databaseUrl) checkEmbeddedFolder(settings.dataDir, { mayCreate: name === 'add' });
  const request = {
    email: email.trim().toLowerCase(),
    name: values.name,
    isAdmin: values.admin,
    password: values['password-stdin'] ? (await readAll(process.stdin)).replace(/\r?\n$/, '') : undefined,
    serverUrl: serverUrlOf(settings),
  };
  const { db, connection } = await openDatabase(settings, createLogger(settings.logLevel));
  try {
    console.log(await db.transaction().execute((trx) => action(trx, request)));
  } catch (error) {
    throw error instanceof HttpError ? new StartupError(error.message) : error;
  } finally {
    await connection.close();
  }
}

function parse(args: string[]): Arguments {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch {
    throw new StartupError(USAGE);
  }
}

function checkEmbeddedFolder(dataDir: string, { mayCreate }: { mayCreate: boolean }): void {
  if (!mayCreate && !existsSync(join(dataDir, 'database')))
    throw new StartupError(`There is no database in ${dataDir}. Set the server's DATA_DIR or DATABASE_URL.`);
  try {
    lockFolder(dataDir)();
  } catch (error) {
    if (!(error instanceof StartupError)) throw error;
    throw new StartupError(
      `A running Sourcedesk has locked the embedded database in ${dataDir}. Stop it, run this command again, then start it. Nothing was changed.`,
    );
  }
}

function serverUrlOf({ publicUrl, host, port }: Settings): string {
  return publicUrl ?? `http://${host === '0.0.0.0' || host.includes(':') ? 'localhost' : host}:${port}`;
}
