import {
  foldText,
  NO_FACET_VALUE,
  type CandidateFacets,
  type FacetQuery,
  type FacetValue,
} from '@sourcedesk/contracts';
import type { Db } from '../../../platform/database/schema';
import { placeFilter } from '../place-filter';
import { planScans } from '../plan-scans';
import type { PoolSearch } from '../pool-search';
import { SearchRun, type SearchOptions } from '../search-run';
import { isFiltered, type AskedFacet, type Tally } from './facet';
import { FacetCounter } from './facet-counter';
import { readColumns, type Batch } from './read-columns';

const LISTED = { ofEach: 10, ofOne: 100 };

/** Each facet is counted over those who pass the other facets' filters, so that its own hides none of its values. */
export async function countFacets(
  db: Db,
  search: Omit<PoolSearch, 'limit'>,
  { only = [], facet: alone, find = '' }: Pick<FacetQuery, 'only' | 'facet' | 'find'> = {},
  options?: SearchOptions,
): Promise<CandidateFacets> {
  const run = new SearchRun(db, options);
  const { query, facets = [] } = search;
  const place = placeFilter(search);
  const scans = query ? await planScans(run, query, place, false) : [{ among: true }];

  const wanted = alone ? [alone] : only;
  const isWanted = ({ name }: AskedFacet): boolean => wanted.length === 0 || wanted.includes(name);
  const counters = facets
    .filter((facet) => isFiltered(facet) || isWanted(facet))
    .map((facet) => new FacetCounter(facet));
  await readColumns(db, run, { scans, place }, counters, countBatch);

  const result: CandidateFacets = { facets: {}, none: {}, hasMore: [] };
  for (const counter of counters.filter(({ facet }) => isWanted(facet))) {
    const { name } = counter.facet;
    const { values, hasMore } = await listValues(
      db,
      counter,
      alone ? LISTED.ofOne : LISTED.ofEach,
      alone ? find : '',
    );
    result.facets[name] = values;
    result.none[name] = counter.none;
    if (hasMore) result.hasMore.push(name);
  }
  return result;
}

function countBatch({ ids, columns }: Batch): void {
  // For each person: how many filters they fail, and the last of them.
  const [failures, lastFailed] = [new Uint8Array(ids.length), new Uint8Array(ids.length)];
  columns.forEach(({ counter, column }, index) => {
    if (!isFiltered(counter.facet)) return;
    failures.forEach((count, place) => {
      if (!counter.passes(column, place)) [failures[place], lastFailed[place]] = [count + 1, index];
    });
  });
  columns.forEach(({ counter, column }, index) => {
    counter.count(
      column,
      ids,
      (place) => failures[place] === 0 || (failures[place] === 1 && lastFailed[place] === index),
    );
  });
}

async function listValues(
  db: Db,
  counter: FacetCounter,
  most: number,
  find: string,
): Promise<{ values: FacetValue[]; hasMore: boolean }> {
  const { included, excluded, isOrdered, describe } = counter.facet;
  const chosen = new Map<Tally, string>(
    [...included, ...excluded]
      .filter((value) => value !== NO_FACET_VALUE)
      .map((value) => [counter.tallyOf(value), value]),
  );
  const isFound = find ? await finderOf(db, counter, find) : () => true;
  const found = counter.tallies.filter(isFound).sort(commonestFirst);
  const best = isOrdered ? found : found.slice(0, most);
  const listed = [...new Set([...best, ...chosen.keys()])].sort(commonestFirst);

  if (listed.length === 0) return { values: [], hasMore: false };

  const namings = await describe?.(db, listed);
  const order = isOrdered ? [...(namings?.keys() ?? [])] : [];
  listed.sort((a, b) => order.indexOf(a.key) - order.indexOf(b.key));
  const values = listed.flatMap((tally) => {
    const naming = namings ? namings.get(tally.key) : { value: tally.key };
    const value = chosen.get(tally) ?? naming?.value;
    return value === undefined ? [] : { ...naming, value, count: tally.count };
  });
  return { values, hasMore: found.length > best.length };
}

function commonestFirst(a: Tally, b: Tally): number {
  return b.count - a.count || (a.key < b.key ? -1 : 1);
}

/** A key of words has the text. Any other key is an id or a code, of which there are few enough to read all labels. */
async function finderOf(
  db: Db,
  { facet, tallies }: FacetCounter,
  find: string,
): Promise<(tally: Tally) => boolean> {
  const wanted = foldText(find);
  if (facet.storedKeyOf) {
    const parts = find.split(/\s+/).map((word) => facet.keyOf?.(word) ?? word);
    return ({ key }) => parts.every((part) => key.includes(part));
  }
  const namings = await facet.describe?.(db, tallies);
  return ({ key }) => {
    const { value = key, label = value } = namings?.get(key) ?? {};
    return foldText(label).includes(wanted);
  };
}
