import { sql, type RawBuilder } from 'kysely';
import type { Db } from '../database/schema';

/**
 * Runs a statement that tests `lexemes`, and makes it use their index. The planner does not count the cost
 * of fetching a column that is stored out of line, so for a common word it would read everyone's.
 */
export async function runLookup<Row>(db: Db, statement: RawBuilder<Row>): Promise<Row[]> {
  const run = async (trx: Db): Promise<Row[]> => {
    await sql`set local enable_seqscan = off; set local enable_indexscan = off; set local jit = off`.execute(
      trx,
    );
    return (await statement.execute(trx)).rows;
  };
  if (!db.isTransaction) return db.transaction().execute(run);
  const rows = await run(db);
  await sql`reset enable_seqscan; reset enable_indexscan; reset jit`.execute(db);
  return rows;
}
