import { wantedTerms, type BooleanQuery, type CandidateSort } from '@sourcedesk/contracts';
import { sql, type RawBuilder } from 'kysely';
import type { Db } from '../database/schema';
import { compileQuery } from './compile-query';
import { descriptionTerms } from './description-terms';
import { placeFilter } from './place-filter';
import type { PoolResult, PoolSearch } from './pool-search';
import { relevanceOf } from './relevance';
import { runLookup } from './run-lookup';
import { scoreDescription } from './score-description';

export type { PoolResult, PoolSearch };

const NOBODY: PoolResult = { personIds: [], total: 0, undatedLeftOut: 0 };

const SORT_COLUMNS = {
  name: 'name',
  title: 'title',
  location: 'location',
  active: 'activeAt',
  newest: 'personId',
} as const;

/** One page of the people who match, and how many there are in all. */
export async function searchPool(db: Db, search: PoolSearch): Promise<PoolResult> {
  const { query, describedBy = '', sort = 'relevance' } = search;
  const filter = placeFilter(search);
  const description = describedBy.trim() ? descriptionTerms(describedBy) : null;
  const matching: BooleanQuery | null = query ?? (description && { kind: 'or', parts: description });

  if (!matching) {
    // With nothing to be relevant to, the newest come first.
    const key = sql.ref(SORT_COLUMNS[sort === 'relevance' ? 'newest' : sort]);
    const everyone = sql`not materialized (select person_id, active_at, ${key} as key from search_index where ${filter})`;
    const { rows } = await selectPage(everyone, {
      ...search,
      sort: sort === 'relevance' ? 'newest' : sort,
    }).execute(db);
    return rows[0] ?? NOBODY;
  }

  const key =
    sort === 'relevance' ? relevanceOf(query ? wantedTerms(query) : []) : sql.ref(SORT_COLUMNS[sort]);
  const scans = compileQuery(matching, filter).map(
    (scan) => sql`select person_id, active_at, ${key} as key ${scan}`,
  );
  let matches = sql`${sql.join(scans, sql` union all `)}`;

  const scores = description && sort === 'relevance' && (await scoreDescription(db, description, filter));
  if (scores) {
    matches = sql`
      select person_id, active_at, key + coalesce(points, 0) as key
      from (${matches}) as found left join (${scores}) as scores using (person_id)`;
  }
  const [result] = await runLookup(db, selectPage(sql`materialized (${matches})`, search));
  return result ?? NOBODY;
}

/** The counts are taken apart from the page, so that they are also right past the last one. */
function selectPage(matches: RawBuilder<unknown>, search: PoolSearch): RawBuilder<PoolResult> {
  const { activeSince, sort = 'relevance', descending, limit, offset = 0 } = search;
  const isRecent = activeSince ? sql`active_at >= ${activeSince}` : sql`true`;
  const undated = activeSince ? sql`select count(*)::integer from matches where active_at is null` : sql`0`;
  return sql`
    with matches as ${matches}
    select
      array(
        select person_id from matches where ${isRecent}
        order by ${orderOf(sort, descending)} limit ${limit} offset ${offset}
      ) as person_ids,
      (select count(*)::integer from matches where ${isRecent}) as total,
      (${undated}) as undated_left_out`;
}

/** Ends on the id, so that no two people tie and pages never overlap. */
function orderOf(
  sort: CandidateSort,
  descending = !['name', 'title', 'location'].includes(sort),
): RawBuilder<unknown> {
  const direction = sql.raw(descending ? 'desc' : 'asc');
  if (sort === 'newest') return sql`person_id ${direction}`;
  const recency = sort === 'relevance' ? sql`active_at desc nulls last,` : sql``;
  return sql`key ${direction} nulls last, ${recency} person_id ${direction}`;
}
