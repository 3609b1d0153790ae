import { wantedTerms, type BooleanQuery, type CandidateSort, type Term } from '@sourcedesk/contracts';
import { sql, type RawBuilder } from 'kysely';
import type { Db } from '../database/schema';
import { compileQuery, scanOf } from './compile-query';
import { descriptionTerms } from './description-terms';
import { placeFilter } from './place-filter';
import type { PoolResult, PoolSearch } from './pool-search';
import { relevanceOf } from './relevance';
import { runLookup } from './run-lookup';
import { scoreDescription } from './score-description';
import { selectPage } from './select-page';

export type { PoolResult, PoolSearch };

const NOBODY: PoolResult = { personIds: [], total: 0, undatedLeftOut: 0 };

const SORT_COLUMNS = {
  name: 'name',
  title: 'title',
  location: 'location',
  active: 'activeAt',
  newest: 'personId',
} satisfies Partial<Record<CandidateSort, string>>;

/** One page of the people who match, and how many there are in all. */
export async function searchPool(db: Db, search: PoolSearch): Promise<PoolResult> {
  const { query, describedBy = '', sort = 'relevance' } = search;
  if (!query && !describedBy.trim()) return listEveryone(db, search);

  const description = descriptionTerms(describedBy);
  const matches =
    description.length > 0 && sort === 'relevance'
      ? await rankByDescription(db, description, search)
      : selectMatches(query ?? { kind: 'or', parts: description }, search);
  return lookUpPage(db, matches, search);
}

async function lookUpPage(db: Db, matches: RawBuilder<unknown>, search: PoolSearch): Promise<PoolResult> {
  // Materialised, so that the counts and the page share one scan.
  const [result] = await runLookup(
    db,
    sql<PoolResult>`with matches as materialized (${matches}) ${selectPage(search)}`,
  );
  return result ?? NOBODY;
}

async function listEveryone(db: Db, search: PoolSearch): Promise<PoolResult> {
  // With nothing to be relevant to, the newest come first.
  const sort = !search.sort || search.sort === 'relevance' ? 'newest' : search.sort;
  const place = placeFilter(search);
  const matches = sql`select person_id, active_at, ${sql.ref(SORT_COLUMNS[sort])} as key ${scanOf(place)}`;
  if (place.lookup !== true) return lookUpPage(db, matches, { ...search, sort });

  const { rows } = await sql<PoolResult>`
    with matches as not materialized (${matches}) ${selectPage({ ...search, sort })}
  `.execute(db);
  return rows[0] ?? NOBODY;
}

function selectMatches(query: BooleanQuery, search: PoolSearch): RawBuilder<unknown> {
  const { sort = 'relevance' } = search;
  const key = sort === 'relevance' ? relevanceOf(wantedTerms(query)) : sql.ref(SORT_COLUMNS[sort]);
  const scans = compileQuery(query, placeFilter(search));
  return sql.join(
    scans.map((scan) => sql`select person_id, active_at, ${key} as key ${scan}`),
    sql` union all `,
  );
}

/** A query decides who matches, and then adds its own relevance, which is under 1, only to break ties. */
async function rankByDescription(db: Db, terms: Term[], search: PoolSearch): Promise<RawBuilder<unknown>> {
  const { query } = search;
  const scores = await scoreDescription(db, terms, placeFilter(search));
  const parts = scores.map(
    (score) => sql`select *, ${sql.lit(!query)} as is_match from (${score}) as scores`,
  );
  if (query) parts.push(sql`select *, true as is_match from (${selectMatches(query, search)}) as found`);
  // Grouped, not joined: the planner cannot tell how many rows a word has, and may pick a nested loop.
  return sql`
    select person_id, max(active_at) as active_at, sum(key::float8) as key
    from (${sql.join(parts, sql` union all `)}) as parts
    group by person_id having bool_or(is_match)`;
}
