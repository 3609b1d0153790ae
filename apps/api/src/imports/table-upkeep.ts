// The embedded database never analyses or vacuums by itself, and PostgreSQL does so a minute late.
import { sql } from 'kysely';
import { giveWay } from '../database/give-way';
import type { Db } from '../database/schema';

/** Without fresh statistics the planner takes a growing table for a tiny one, and scans it for every batch. */
export async function analyseGrownTables(db: Db): Promise<void> {
  for (const table of await tablesLargerThan(db, 'relpages * 2 + 4')) {
    await giveWay(db);
    await db.transaction().execute(async (trx) => {
      // A tenth of the usual sample is enough to choose plans by, and takes a tenth of the time.
      await sql`set local default_statistics_target = 10`.execute(trx);
      await sql`analyze (skip_locked) ${sql.id(table)}`.execute(trx);
    });
  }
}

/** Marks new rows as visible to all, so that counts come from the indexes, and frees the upload's space. */
export async function vacuumChangedTables(db: Db, signal: AbortSignal): Promise<void> {
  for (const table of new Set([...(await tablesLargerThan(db, 'relallvisible * 1.1 + 4')), 'file_chunks'])) {
    if (signal.aborted) return;
    await giveWay(db);
    await sql`vacuum (analyze, skip_locked) ${sql.id(table)}`.execute(db);
  }
}

/** Our tables that have more pages than `pages`, an expression over `pg_class`. */
async function tablesLargerThan(db: Db, pages: string): Promise<string[]> {
  const { rows } = await sql<{ name: string }>`
    select relname as name from pg_class
    where relkind = 'r' and relnamespace = (select oid from pg_namespace where nspname = current_schema())
      and pg_relation_size(oid) / current_setting('block_size')::integer > ${sql.raw(pages)}`.execute(db);
  return rows.map(({ name }) => name);
}
