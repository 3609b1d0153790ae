// A backup takes back work, but not a "no". Those are copied aside before the old tables go, and applied to the new.
import { sql } from 'kysely';
import { logActivity } from '../../../platform/activity/activity-log';
import { isDiskFull } from '../../../platform/environment/disk-full';
import { isOutage } from '../../../platform/environment/outage';
import { hasTable, type Kept, type CarryOver } from '../../../platform/database/carry-over';
import type { Trx } from '../../../platform/database/schema';
import { fillingsOf } from '../../../platform/feature';
import type { Services } from '../../../platform/services';

export interface CarriedOver {
  /** Whether the replaced data was this installation's own, and no older than the backup. */
  wasLater: boolean;
  /** By label, for the kinds that changed something. */
  counts: Record<string, number>;
  /** The kinds that could not be read or made sense of, from a damaged table or a newer version's. */
  unreadable: string[];
}

const SCHEMA = 'sourcedesk_replaced';
const LAST_USE = /* sql */ `greatest(
  (select max(created_at) from activity_log), (select max(greatest(created_at, signed_in_at)) from users)
)`;
const ORIGIN = `select id, created_at, ${LAST_USE} as last_use from users order by id limit 1`;
const SEQUENCES = `select sequencename::text, last_value from pg_sequences where schemaname = current_schema()`;

const keptIn = (table: string): Kept => sql`${sql.id(SCHEMA, table)} as kept`;

/** Call it before the old tables are dropped. Gives what to call once the backup is loaded and migrated. */
export async function keepCarryOvers(trx: Trx, services: Services): Promise<() => Promise<CarriedOver>> {
  await sql`create schema ${sql.id(SCHEMA)}`.execute(trx);
  const attempt = <Result>(step: () => Promise<Result>): Promise<Result | undefined> =>
    attemptIn(trx, services, step);
  const keep = async (table: string, query: string): Promise<boolean> =>
    Boolean(
      await attempt(() => sql`create table ${sql.id(SCHEMA, table)} as ${sql.raw(query)}`.execute(trx)),
    );

  const hasOrigin = (await keep('origin', ORIGIN)) && (await keep('sequences', SEQUENCES));
  const tables = new Map<CarryOver, string>();
  const unreadable: string[] = [];
  // From the top down: a request that its user cancelled is not to be put down to the account's disconnection.
  const features = services.features.toReversed();
  for (const carryOver of fillingsOf({ features }, 'carryOvers')) {
    if (carryOver.needsTable && !(await hasTable(trx, carryOver.needsTable))) continue;
    const table = `kind${tables.size}`;
    const query = typeof carryOver.keep === 'string' ? carryOver.keep : await carryOver.keep(trx, services);
    if ((hasOrigin || carryOver.isUniversal) && (await keep(table, query))) tables.set(carryOver, table);
    else unreadable.push(carryOver.label);
  }

  return async () => {
    const wasLater = hasOrigin && Boolean(await attempt(() => isLater(trx)));
    if (wasLater) {
      await attempt(() => skipUsedIds(trx));
      await logRestore(trx);
    }
    const counts: CarriedOver['counts'] = {};
    for (const [carryOver, table] of tables) {
      if (!wasLater && !carryOver.isUniversal) continue;
      const count = await attempt(() => carryOver.apply(trx, keptIn(table), services));
      if (count === undefined) unreadable.push(carryOver.label);
      else if (count > 0) counts[carryOver.label] = count;
    }
    await sql`drop schema ${sql.id(SCHEMA)} cascade`.execute(trx);
    return { wasLater, counts, unreadable };
  };
}

/** Undoes a step that the old data makes fail, since that data must not stand in the way of replacing it. */
async function attemptIn<Result>(
  trx: Trx,
  { log }: Services,
  step: () => Promise<Result>,
): Promise<Result | undefined> {
  await sql`savepoint carrying`.execute(trx);
  try {
    return await step();
  } catch (error) {
    if (isDiskFull(error) || isOutage(error)) throw error;
    await sql`rollback to savepoint carrying`.execute(trx);
    // Only the message, since the error's other fields quote the row.
    log.warn(`Part of the replaced data could not be carried over: ${(error as Error).message}`);
    return undefined;
  }
}

/** Otherwise what differs is not a later change: a standby, for one, holds an older password and fewer tokens. */
async function isLater(trx: Trx): Promise<boolean> {
  const { rows } = await sql`
    select from ${keptIn('origin')} join users using (id, created_at) where last_use >= ${sql.raw(LAST_USE)}
  `.execute(trx);
  return rows.length > 0;
}

/** Exports and links made since the backup hold ids, which must not come to mean someone else. */
async function skipUsedIds(trx: Trx): Promise<void> {
  await sql`
    select setval(quote_ident(kept.sequencename), kept.last_value) from ${keptIn('sequences')}
    join pg_sequences restored on restored.sequencename = kept.sequencename and schemaname = current_schema()
    where kept.last_value > coalesce(restored.last_value, 0)
  `.execute(trx);
}

/** Keeps the data dated as late as what it carries, should a newer backup be tried next. It goes under the first admin. */
async function logRestore(trx: Trx): Promise<void> {
  const { rows } = await sql<{
    id: number;
  }>`select id from ${keptIn('origin')} where last_use > ${sql.raw(LAST_USE)}`.execute(trx);
  for (const { id } of rows)
    await logActivity(trx, id, { task: 'Backup restored from the command line', count: 1 });
}
