import type { Term } from '@sourcedesk/contracts';
import { sql, type RawBuilder } from 'kysely';
import type { Db } from '../database/schema';
import { compileQuery } from './compile-query';
import { relevanceOf } from './relevance';
import { runLookup } from './run-lookup';

/** What a term earns wherever it stands, beside its points for standing in a title or a skill. */
const MENTION_POINTS = 4;

/**
 * Selects `person_id` and `points` for everyone who passes the filter and has any of the terms.
 * The fewer people in the pool have a term, the more it counts. Null if nobody has any.
 */
export async function scoreDescription(
  db: Db,
  terms: Term[],
  filter: RawBuilder<unknown>,
): Promise<RawBuilder<unknown> | null> {
  const { poolSize } = await db
    .selectFrom('searchIndex')
    .select(sql<number>`count(*)::integer`.as('poolSize'))
    .executeTakeFirstOrThrow();

  const hits: RawBuilder<unknown>[] = [];
  // A statement for each term, so that others get a turn on the embedded database's one connection.
  for (const term of terms) {
    const holders = await countHolders(db, term);
    if (holders === 0) continue;
    // Whole numbers add up the same in any order, which keeps ties and so pages stable.
    const rarity = Math.ceil(100 * Math.log(1 + poolSize / holders));
    const points = sql`${rarity}::integer * (${sql.lit(MENTION_POINTS)} + ${relevanceOf([term])})`;
    hits.push(
      ...compileQuery(term, filter).map((scan) => sql`select person_id, ${points} as points ${scan}`),
    );
  }
  if (hits.length === 0) return null;
  return sql`select person_id, sum(points) as points from (${sql.join(hits, sql` union all `)}) as hits group by 1`;
}

async function countHolders(db: Db, term: Term): Promise<number> {
  const [scan] = compileQuery(term, sql`true`);
  const [row] = await runLookup(db, sql<{ count: number }>`select count(*)::integer ${scan}`);
  return row?.count ?? 0;
}
