import type { Fit, JobCriteria } from '@sourcedesk/contracts';
import { chunksOf, groupBy } from '../../../platform/collections';
import type { Db } from '../../../platform/database/schema';
import { loadVocabulary } from '../../occupations/vocabulary';
import { placeFilter, unplacedFilter } from '../../search/place-filter';
import type { PoolResult, PoolSearch } from '../../search/pool-search';
import { searchPool } from '../../search/search-pool';
import { SearchRun, type SearchOptions } from '../../search/search-run';
import { Judge, type Judgement } from './judge';
import { loadCareers } from './load-careers';
import { roughScores, SHORTLIST } from './rough-scores';
import { toWanted } from './wanted';

export interface MatchSearch extends Pick<
  PoolSearch,
  'query' | 'place' | 'radiusMiles' | 'limit' | 'offset'
> {
  criteria: JobCriteria;
  /** People to leave out. */
  without?: number[];
}

export interface Ranking extends PoolResult {
  fits: Map<number, Fit>;
  isEstimate: boolean;
}

const BATCH_SIZE = 50;

/** The best people for a job. A Boolean `query` decides who is among them; else a title or a skill must speak for each. */
export async function rankPeople(db: Db, search: MatchSearch, options?: SearchOptions): Promise<Ranking> {
  const { criteria, query, place, radiusMiles, without = [], limit, offset = 0 } = search;
  const judge = new Judge(toWanted(await loadVocabulary(), criteria));
  const run = new SearchRun(db, options);
  const scores = await roughScores(run, judge, placeFilter(search));
  const among =
    query &&
    (await searchPool(db, { query, place, radiusMiles, sort: 'newest', limit: scores.length }, options));
  const leftOut = new Set(without);
  const ids = (among?.personIds ?? idsScored(scores)).filter((id) => !leftOut.has(id));
  const rough = bestFirst(ids, scores);

  const judged = new Map<number, Judgement & { activeAt: number }>();
  let read = 0;
  /** The index cannot tell a skill from a name or an employer, so the judge has the last word on everyone. */
  async function matchesInNext(count: number): Promise<number[]> {
    const next = rough.slice(read, read + count);
    read += next.length;
    for (const batch of chunksOf(next, BATCH_SIZE)) {
      for (const career of await loadCareers(db, batch)) {
        judged.set(career.personId, { ...judge.judge(career), activeAt: career.activeAt });
        await run.pause();
      }
    }
    return next.filter((id) => judged.has(id) && (Boolean(query) || judged.get(id)?.isMatch));
  }

  const lead = (a: number, b: number, by: 'score' | 'activeAt'): number =>
    (judged.get(b)?.[by] ?? 0) - (judged.get(a)?.[by] ?? 0);
  const matches = await matchesInNext(SHORTLIST);
  matches.sort((a, b) => lead(a, b, 'score') || lead(a, b, 'activeAt') || b - a);
  while (matches.length < offset + limit && read < rough.length)
    matches.push(...(await matchesInNext(BATCH_SIZE)));
  return {
    personIds: matches.slice(offset, offset + limit),
    fits: new Map([...judged].map(([id, { fit }]) => [id, fit])),
    total: matches.length + rough.length - read,
    isEstimate: !query && read < rough.length,
    undatedLeftOut: 0,
  };
}

/** About how many a place keeps out of a ranking only because it is not known where they live. */
export async function countUnplaced(
  db: Db,
  { criteria, place, without = [] }: MatchSearch,
  options?: SearchOptions,
): Promise<number> {
  if (!place) return 0;
  const judge = new Judge(toWanted(await loadVocabulary(), criteria));
  const scores = await roughScores(new SearchRun(db, options), judge, unplacedFilter(place));
  const leftOut = new Set(without);
  return idsScored(scores).filter((id) => !leftOut.has(id)).length;
}

/** The newest first. */
function idsScored(scores: Float32Array): number[] {
  const ids = [];
  for (let id = scores.length - 1; id > 0; id--) if (scores[id]) ids.push(id);
  return ids;
}

/** Ties stay in the order of `ids`. Scores take few different values, so grouping is quicker than sorting everyone. */
function bestFirst(ids: number[], scores: Float32Array): number[] {
  const byScore = [...groupBy(ids, (id) => scores[id] ?? 0)].sort(([a], [b]) => b - a);
  // `flatMap` is slow on a whole pool's ids.
  const ordered = [];
  for (const [, group] of byScore) for (const id of group) ordered.push(id);
  return ordered;
}
