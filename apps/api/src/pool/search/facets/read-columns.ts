// The matches' values are counted here. Grouping by fourteen things in SQL takes longer, and would hold the embedded
// database all that while.
import type { Db } from '../../../platform/database/schema';
import type { PlaceFilter } from '../place-filter';
import type { Scan } from '../plan-scans';
import { readScans, type Unread } from '../read-scans';
import type { SearchRun } from '../search-run';
import type { Column, FacetCounter } from './facet-counter';
import { readRows } from './read-rows';
import { readTables } from './read-tables';
import { RowValues } from './row-values';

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
  const facets = counters.map(({ facet }) => facet);
  const corrections: (Map<number, string> | undefined)[] = [];
  for (const facet of facets) corrections.push('column' in facet ? await facet.corrections?.(db) : undefined);
  const rowValues = new RowValues(
    db,
    run,
    facets.filter((facet) => 'column' in facet),
  );
  await readScans(run, scans, async (parts): Promise<Unread> => {
    const { unread, ...rows } = await readRows(run, parts, place);
    if (rows.ids.length === 0) return unread;
    const inRow = await rowValues.read(rows);
    const held = await readTables(run, facets, rows.ids);
    const readers = counters.map((counter, index) => ({
      counter,
      columnOf: counter.reading(inRow.get(counter.facet) ?? held(index), corrections[index]),
    }));
    for (let start = 0; start < rows.ids.length; start += BATCH_SIZE) {
      const ids = rows.ids.slice(start, start + BATCH_SIZE);
      const columns: Batch['columns'] = [];
      for (const { counter, columnOf } of readers) {
        columns.push({ counter, column: columnOf(ids) });
        await run.pause();
      }
      take({ ids, columns });
    }
    return unread;
  });
}
