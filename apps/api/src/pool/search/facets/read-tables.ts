import { sql, type RawBuilder } from 'kysely';
import { chunksOf } from '../../../platform/collections';
import { hasId } from '../scan';
import type { SearchRun } from '../search-run';
import type { FacetDefinition } from './facet';
import type { ValueReader } from './facet-counter';

/** For one statement. */
const MOST_IDS = 5_000;
const RANGE = 25_000;
/** Fetching someone's rows by id takes as long as reading through this many people's. */
const COST_BY_ID = 4;

/** Reads these people's values in the facets of other tables, and gives them by the facet's place. */
export async function readTables(
  run: SearchRun,
  facets: FacetDefinition[],
  ids: number[],
): Promise<(index: number) => ValueReader> {
  const sorted = Int32Array.from(facets.some((facet) => 'select' in facet) ? ids : []).sort();
  const [first = 0, last = 0] = [sorted.at(0), sorted.at(-1)];
  const lists = facets.map((facet) => ('select' in facet ? new ValueLists(first, last) : undefined));
  for (const isWanted of sorted.length > 0 ? conditionsFor([...sorted]) : []) {
    const selects = facets.flatMap((facet, index) =>
      'select' in facet
        ? sql`select ${sql.lit(index)} as index, value, to_json(array_agg(person_id)) as ids
            from (${facet.select(isWanted)}) as held group by value`
        : [],
    );
    const groups = await run.slice(
      sql<{ index: number; value: string; ids: number[] }>`${sql.join(selects, sql` union all `)}`,
      { enable_seqscan: 'on', enable_indexscan: 'on' },
    );
    for (const { index, value, ids: holders } of groups) lists[index]?.add(value, holders);
    await run.pause();
  }
  return (index) => lists[index] ?? new ValueLists(0, 0);
}

function conditionsFor(sorted: number[]): RawBuilder<unknown>[] {
  const [first = 0, last = 0] = [sorted.at(0), sorted.at(-1)];
  const span = last - first + 1;
  if (sorted.length * COST_BY_ID < span) return Array.from(chunksOf(sorted, MOST_IDS), hasId);
  return Array.from({ length: Math.ceil(span / RANGE) }, (_, step) => first + step * RANGE).map(
    (from) => sql`person_id between ${from} and ${Math.min(last, from + RANGE - 1)}`,
  );
}

/** Each person's values, as linked lists. A map with an array for each person takes ten times as long. */
class ValueLists implements ValueReader {
  /** By code. */
  readonly texts: string[] = [];
  /** By id, from the first: where the person's list starts. Place 0 is the end of every list. */
  private readonly heads: Int32Array;
  private readonly codes = [0];
  private readonly links = [0];

  constructor(
    private readonly firstId: number,
    lastId: number,
  ) {
    this.heads = new Int32Array(lastId - firstId + 1);
  }

  add(value: string, personIds: number[]): void {
    const code = this.texts.push(value) - 1;
    for (const id of personIds) {
      this.links.push(this.heads[id - this.firstId] ?? 0);
      this.heads[id - this.firstId] = this.codes.push(code) - 1;
    }
  }

  forEachOf(personId: number, take: (code: number) => void): void {
    for (let at = this.heads[personId - this.firstId]; at; at = this.links[at]) take(this.codes[at] ?? 0);
  }
}
