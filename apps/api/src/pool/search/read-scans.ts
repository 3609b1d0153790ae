import { sql, type RawBuilder } from 'kysely';
import type { PlaceFilter } from './place-filter';
import type { Scan } from './plan-scans';
import { scanOf } from './scan';
import type { SearchRun } from './search-run';

type Sql = RawBuilder<unknown>;

/** For each scan of a statement, the people that there was no time for. */
export type Unread = number[][];

/** A search has one scan of the index, and whoever it leaves for later is fetched twice. */
const INDEX_SCAN_SLICES = 2;

/** Has `read` go through the scans, a slice at a time. Most searches are over in the first. */
export async function readScans(
  run: SearchRun,
  scans: Scan[],
  read: (parts: Scan[]) => Promise<Unread>,
): Promise<void> {
  // One statement for the scans of the index, so that a person who is being changed is in only one of them.
  const indexScans = scans.filter(({ among }) => among !== false && !Array.isArray(among));
  const unread = indexScans.length > 0 ? await read(indexScans) : [];
  for (const scan of scans) {
    const ids = Array.isArray(scan.among) ? scan.among : (unread[indexScans.indexOf(scan)] ?? []);
    await run.inSlices(ids, run.sliceSize, async (among) => (await read([{ ...scan, among }])).flat());
  }
}

/** Goes in the `with` of a statement that reads `seenIn` these scans. */
export function deadlineFor(run: SearchRun, [first]: Scan[]): Sql {
  return run.deadline(Array.isArray(first?.among) ? 1 : INDEX_SCAN_SLICES);
}

/**
 * Selects `person_id`, `unread_in` and `columns` of what the scans find. For a row that there is no time for,
 * `unread_in` is the number of its scan, and `verdict` is null, for `columns` to spare their work.
 */
export function seenIn(run: SearchRun, scans: Scan[], place: PlaceFilter, columns: Sql): Sql {
  const selects = scans.map((scan, index) => {
    const rows = sql`
      select *, xmin as version, case when ${run.hasTime} then ${scan.condition ?? sql`true`} end as verdict
      ${scanOf(place, scan.among)} and ${scan.sieve ?? sql`true`} offset 0`;
    return sql`
      select person_id, case when verdict is null then ${sql.lit(index)} end as unread_in, ${columns}
      from (${rows}) as scanned where verdict is not false`;
  });
  return sql.join(selects, sql` union all `);
}
