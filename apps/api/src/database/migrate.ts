import { Migrator, sql, type Migration } from 'kysely';
import { StartupError } from '../settings/startup-error';
import accounts from './migrations/0001-accounts';
import files from './migrations/0002-files';
import people from './migrations/0003-people';
import search from './migrations/0004-search';
import imports from './migrations/0005-imports';
import campaigns from './migrations/0006-campaigns';
import type { Db } from './schema';

/** Add to the end. A released migration is never edited. */
const SCRIPTS = {
  '0001-accounts': accounts,
  '0002-files': files,
  '0003-people': people,
  '0004-search': search,
  '0005-imports': imports,
  '0006-campaigns': campaigns,
};

const toMigration = (script: string): Migration => ({
  async up(db) {
    await sql.raw(script).execute(db);
  },
});

export async function migrate(db: Db): Promise<void> {
  const migrations = Object.fromEntries(
    Object.entries(SCRIPTS).map(([name, script]) => [name, toMigration(script)]),
  );
  const provider = { getMigrations: () => Promise.resolve(migrations) };
  const { error } = await new Migrator({ db: db.withoutPlugins(), provider }).migrateToLatest();
  if (!error) return;
  if (error instanceof Error && /previously executed migration .* is missing/.test(error.message)) {
    throw new StartupError('This database was written by a newer Sourcedesk. Upgrade to open it.');
  }
  throw new Error('The database could not be migrated', { cause: error });
}
