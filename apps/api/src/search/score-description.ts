import type { Term } from '@sourcedesk/contracts';
import { sql, type RawBuilder } from 'kysely';
import type { Db } from '../database/schema';
import { compileQuery } from './compile-query';
import { ANYWHERE, type PlaceFilter } from './place-filter';
import { relevanceOf } from './relevance';
import { runLookup } from './run-lookup';

/** What a term is worth wherever it stands, beside its relevance for standing in a title or a skill. */
const MENTION_WORTH = 0.4;

/**
 * For each term, a select of `person_id, active_at, key` with the points of those who have it.
 * The fewer people in the pool have a term, the more it counts.
 */
export async function scoreDescription(
  db: Db,
  terms: Term[],
  place: PlaceFilter,
): Promise<RawBuilder<unknown>[]> {
  const { poolSize } = await db
    .selectFrom('searchIndex')
    .select(sql<number>`count(*)::integer`.as('poolSize'))
    .executeTakeFirstOrThrow();

  const scores: RawBuilder<unknown>[] = [];
  // A statement for each term, so that others get a turn on the embedded database's one connection.
  for (const term of terms) {
    const rarity = 1_000 * Math.log(1 + poolSize / Math.max(1, await countHolders(db, term)));
    // Whole numbers add up the same in any order, which keeps ties and so pages stable.
    const points = sql`round(${rarity} * (${MENTION_WORTH} + ${relevanceOf([term])}))`;
    scores.push(
      ...compileQuery(term, place).map((scan) => sql`select person_id, active_at, ${points} as key ${scan}`),
    );
  }
  return scores;
}

async function countHolders(db: Db, term: Term): Promise<number> {
  const [scan] = compileQuery(term, ANYWHERE);
  const [row] = await runLookup(db, sql<{ count: number }>`select count(*)::integer ${scan}`);
  return row?.count ?? 0;
}
