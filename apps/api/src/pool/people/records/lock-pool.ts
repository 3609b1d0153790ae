import { sql } from 'kysely';
import PQueue from 'p-queue';
import type { Db, Trx } from '../../../platform/database/schema';

/** One has the lock and the next are ready for it. More would only take the connections that readers need. */
const CHANGES_AT_ONCE = 3;
const lines = new WeakMap<Db, PQueue>();

/** Makes changes to people take turns, across processes, until the transaction ends. */
export async function lockPool(trx: Trx): Promise<void> {
  // The pool is changed by key, so an index is always right. The planner cannot know that in the middle of
  // an import, when its statistics still describe an empty table. A bitmap scan would read every owner of a
  // shared mailbox where a query asks for the first few.
  await sql`
    select pg_advisory_xact_lock(hashtext('sourcedesk people')),
      set_config('enable_seqscan', 'off', true),
      set_config('enable_bitmapscan', 'off', true),
      set_config('jit', 'off', true)
  `.execute(trx);
}

export function changePool<T>(db: Db, change: (trx: Trx) => Promise<T>): Promise<T> {
  const line = lines.get(db) ?? new PQueue({ concurrency: CHANGES_AT_ONCE });
  lines.set(db, line);
  return line.add(() =>
    db.transaction().execute(async (trx) => {
      await lockPool(trx);
      return change(trx);
    }),
  );
}
