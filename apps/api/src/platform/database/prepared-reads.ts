import { sql, type PostgresPool, type PostgresPoolClient } from 'kysely';
import type { Pool, PoolClient } from 'pg';

const MARK = '/* prepared */';

/**
 * Goes anywhere in a read that most requests make, and that takes longer to plan than to run. Every connection keeps
 * its plan, so its text must be fixed, and one plan must suit any values.
 */
export const PREPARED = sql.raw(MARK);

/** Names the statements that have `PREPARED`, which is how the driver is asked to prepare them. */
export function withPreparedReads(pool: Pool): PostgresPool {
  const names = new Map<string, string>();

  function wrap(client: PoolClient): PostgresPoolClient {
    function query(text: string, values: unknown[]): unknown {
      // Transactions steer the planner with settings, which a kept plan would ignore.
      if (!text.includes(MARK) || client.getTransactionStatus() !== 'I') return client.query(text, values);
      if (!names.has(text)) names.set(text, `read ${names.size}`);
      return client.query({ name: names.get(text), text, values });
    }
    return { query: query as PostgresPoolClient['query'], release: (destroy) => client.release(destroy) };
  }

  return { connect: async () => wrap(await pool.connect()), end: () => pool.end() };
}
