import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { whileRenewing } from '../../database/while-renewing';
import type { Services } from '../../services';

const THIS_PROCESS = randomUUID();
const RETRY_MS = 200;
const EXPIRY = sql<Date>`clock_timestamp() + interval '20 seconds'`;

/**
 * Makes work of one name take turns across processes, without holding a connection while it waits on a vendor.
 * The lease of a process that died runs out by itself.
 */
export async function withLease<T>(
  { db, log, settings }: Services,
  name: string,
  signal: AbortSignal,
  work: () => Promise<T>,
): Promise<T> {
  const holder = randomUUID();
  const taken = { holder, process: THIS_PROCESS, expiresAt: EXPIRY };
  // Only one process can open the embedded database, so there any other is dead.
  const isFree = sql<boolean>`board_leases.expires_at < clock_timestamp()
    or (${!settings.databaseUrl} and board_leases.process <> ${THIS_PROCESS})`;
  const take = db
    .insertInto('boardLeases')
    .values({ name, ...taken })
    .onConflict((conflict) => conflict.column('name').doUpdateSet(taken).where(isFree))
    .returning('name');
  while (!(await take.executeTakeFirst())) await sleep(RETRY_MS, undefined, { signal });

  const renew = db
    .updateTable('boardLeases')
    .set({ expiresAt: EXPIRY })
    .where((eb) => eb.and({ name, holder }));
  try {
    return await whileRenewing(log, () => renew.execute(), work);
  } finally {
    await db
      .deleteFrom('boardLeases')
      .where((eb) => eb.and({ name, holder }))
      .execute();
  }
}
