// The database hands over each facet's values as one long text, and they are counted here. Grouping by
// fourteen things in SQL takes longer, and would hold the embedded database all that while.
import { sql, type RawBuilder } from 'kysely';
import type { Db } from '../../../platform/database/schema';
import type { PlaceFilter } from '../place-filter';
import type { Scan } from '../plan-scans';
import { deadlineFor, readScans, seenIn, type Unread } from '../read-scans';
import type { SearchRun } from '../search-run';
import type { RowFacet } from './facet';
import type { Column, FacetCounter, NextPerson } from './facet-counter';
import { readTables } from './read-tables';

type Slice = { ids: number[] | null; unread: (number[] | null)[] } & Record<`cells${number}`, string | null>;

/** Some of the matches, and their values in each facet. */
export interface Batch {
  ids: number[];
  columns: { counter: FacetCounter; column: Column }[];
}

/** How many people the main thread works on between pauses. */
const BATCH_SIZE = 2_000;

/** Gives `take` every match once. */
export async function readColumns(
  db: Db,
  run: SearchRun,
  { scans, place }: { scans: Scan[]; place: PlaceFilter },
  counters: FacetCounter[],
  take: (batch: Batch) => void,
): Promise<void> {
  const corrections: (Map<number, string> | undefined)[] = [];
  for (const { facet } of counters)
    corrections.push('column' in facet ? await facet.corrections?.(db) : undefined);
  await readScans(run, scans, async (parts): Promise<Unread> => {
    const [slice] = await run.slice(selectSlice(run, parts, place, counters));
    const everyId = slice?.ids ?? [];
    if (everyId.length === 0) return unreadIn(slice);
    const held = await readTables(
      run,
      counters.map(({ facet }) => facet),
      everyId,
    );
    const readers: { counter: FacetCounter; next: NextPerson }[] = [];
    for (const [index, counter] of counters.entries()) {
      const { facet } = counter;
      const next = 'column' in facet ? await inLines(db, facet, slice?.[`cells${index}`] ?? '') : held(index);
      readers.push({ counter, next: corrected(next, corrections[index]) });
    }
    for (let start = 0; start < everyId.length; start += BATCH_SIZE) {
      const ids = everyId.slice(start, start + BATCH_SIZE);
      const columns: Batch['columns'] = [];
      for (const { counter, next } of readers) {
        columns.push({ counter, column: counter.columnOf(ids, next) });
        await run.pause();
      }
      take({ ids, columns });
    }
    return unreadIn(slice);
  });
}

const unreadIn = (slice?: Slice): Unread => slice?.unread.map((unread) => unread ?? []) ?? [];

function selectSlice(
  run: SearchRun,
  scans: Scan[],
  place: PlaceFilter,
  counters: FacetCounter[],
): RawBuilder<Slice> {
  const columns = counters.flatMap(({ facet }, index) =>
    'column' in facet ? { name: sql.raw(`cells${index}`), value: facet.column } : [],
  );
  const ofRow = [sql`verdict`, ...columns.map(({ name, value }) => sql`${value} as ${name}`)];
  const unread = scans.map(
    (_, index) => sql`array_agg(person_id) filter (where unread_in = ${sql.lit(index)})`,
  );
  const aggregates = [
    sql`to_json(array_agg(person_id) filter (where verdict)) as ids`,
    sql`json_build_array(${sql.join(unread)}) as unread`,
    ...columns.map(({ name }) => sql`string_agg(${name}, E'\\n') filter (where verdict) as ${name}`),
  ];
  return sql`
    with ${deadlineFor(run, scans)}
    select ${sql.join(aggregates)} from (${seenIn(run, scans, place, sql.join(ofRow))}) as seen`;
}

/** A line for each person, with bars between their values. */
async function inLines(db: Db, { lookUp }: RowFacet, lines: string): Promise<NextPerson> {
  const names = await lookUp?.(db, [...new Set(lines.match(/\d+/g))]);
  const endAt = (mark: string, from: number): number => {
    const at = lines.indexOf(mark, from);
    return at < 0 ? lines.length : at;
  };
  let [start, bar] = [0, -1];
  return (_, add) => {
    const lineEnd = endAt('\n', start);
    while (start <= lineEnd) {
      if (bar < start) bar = endAt('|', start);
      const end = Math.min(bar, lineEnd);
      const text = lines.slice(start, end);
      add(names ? (names.get(text) ?? '') : text);
      start = end + 1;
    }
  };
}

function corrected(next: NextPerson, corrections: Map<number, string> | undefined): NextPerson {
  if (!corrections?.size) return next;
  return (personId, add) => next(personId, (text) => add(corrections.get(personId) ?? text));
}
