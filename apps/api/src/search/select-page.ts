import { isAscendingByDefault, type CandidateSort } from '@sourcedesk/contracts';
import { sql, type RawBuilder } from 'kysely';
import type { PoolSearch } from './pool-search';

/**
 * Selects a `PoolResult` from `matches (person_id, active_at, key)`, where `key` is what to sort by.
 * The counts are taken apart from the page, so that they are also right past the last one.
 */
export function selectPage(search: PoolSearch): RawBuilder<unknown> {
  const {
    activeSince,
    sort = 'relevance',
    descending = !isAscendingByDefault(sort),
    limit,
    offset = 0,
  } = search;
  const isRecent = activeSince ? sql`active_at >= ${activeSince}` : sql`true`;
  const undated = activeSince ? sql`select count(*)::integer from matches where active_at is null` : sql`0`;
  return sql`
    select
      array(
        select person_id from matches where ${isRecent}
        order by ${orderOf(sort, descending)} limit ${limit} offset ${offset}
      ) as person_ids,
      (select count(*)::integer from matches where ${isRecent}) as total,
      (${undated}) as undated_left_out`;
}

/** Ends on the id, so that no two people tie and pages never overlap. */
function orderOf(sort: CandidateSort, descending: boolean): RawBuilder<unknown> {
  const direction = sql.raw(descending ? 'desc' : 'asc');
  if (sort === 'newest') return sql`person_id ${direction}`;
  const recency = sort === 'relevance' ? sql`active_at desc nulls last,` : sql``;
  return sql`key ${direction} nulls last, ${recency} person_id ${direction}`;
}
