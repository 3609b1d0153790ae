import { text as readAll } from 'node:stream/consumers';
import { FolderInUse } from '../database/embedded/folder-lock';
import { openDatabase, requireExistingDatabase, type Database } from '../database/open-database';
import { HttpError } from '../http/http-error';
import { createLogger } from '../logger';
import { readSettings, type Settings } from '../settings/settings';
import { StartupError } from '../settings/startup-error';
import { FLAG, parseArguments, TEXT, UsageError, type Command } from './command';
import { USER_ACTIONS } from './user-actions';
import { serverUrlOf } from './wording';

const USAGE = `Usage:
  sourcedesk user list
  sourcedesk user add <email> [--name <first name>] [--admin] [--password-stdin]
  sourcedesk user reset-password <email> [--password-stdin]
  sourcedesk user make-admin <email>

add and reset-password print a one-time link, or take the password from standard input.
make-admin also reactivates.

Run it with the server's DATABASE_URL or DATA_DIR. With PostgreSQL the server can keep running.
The embedded database is locked by a running server: stop it first, and start it again afterwards.`;

const OPTIONS = { name: TEXT, admin: FLAG, 'password-stdin': FLAG };

export const user: Command = {
  summary: 'List and add users, reset a password, make an admin',
  usage: USAGE,

  async run(args) {
    const { values, positionals } = parseArguments(args, OPTIONS, 2);
    const [name = '', email = ''] = positionals;
    const action = USER_ACTIONS.get(name);
    if (!action) throw new UsageError('Say what to do.');
    if (name !== 'list' && !email) throw new UsageError("Give the user's email.");

    const settings = readSettings(process.env);
    if (name !== 'add') requireExistingDatabase(settings);
    const request = {
      email: email.trim().toLowerCase(),
      name: values.name,
      isAdmin: values.admin,
      password: values['password-stdin'] ? (await readAll(process.stdin)).replace(/\r?\n$/, '') : undefined,
      serverUrl: serverUrlOf(settings),
    };
    const { db, connection } = await open(settings);
    try {
      console.log(await db.transaction().execute((trx) => action(trx, request)));
    } catch (error) {
      throw error instanceof HttpError ? new StartupError(error.message) : error;
    } finally {
      await connection.close();
    }
  },
};

function open(settings: Settings): Promise<Database> {
  return openDatabase(settings, createLogger(settings.logLevel)).catch((error: unknown) => {
    if (!(error instanceof FolderInUse)) throw error;
    throw new StartupError(
      `A running Sourcedesk has locked the embedded database in ${settings.dataDir}. Stop it, run this command again, then start it. Nothing was changed.`,
    );
  });
}
