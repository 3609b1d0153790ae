import { sql, type RawBuilder } from 'kysely';
import type { PlaceFilter } from '../place-filter';
import type { Scan } from '../plan-scans';
import { deadlineFor, seenIn, type Unread } from '../read-scans';
import type { SearchRun } from '../search-run';

type Sql = RawBuilder<unknown>;

/** `rows` is each match's id and the version of their row, in four bytes each. */
type Slice = { rows: Buffer | null; unread: (number[] | null)[] } & Record<`cells${number}`, string | null>;

export interface Rows {
  ids: number[];
  versions: Uint32Array;
}

/** The people whom one slice of the scans finds, with a line of text for each of them in each of the `columns`. */
export async function readRows(
  run: SearchRun,
  scans: Scan[],
  place: PlaceFilter,
  columns: Sql[] = [],
): Promise<Rows & { lines: string[][]; unread: Unread }> {
  const [slice] = await run.slice(selectSlice(run, scans, place, columns));
  const bytes = slice?.rows ?? Buffer.alloc(0);
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const ids = new Array<number>(bytes.length / 8);
  const versions = new Uint32Array(ids.length);
  for (let at = 0; at < ids.length; at++) {
    ids[at] = view.getInt32(8 * at);
    versions[at] = view.getUint32(8 * at + 4);
  }
  return {
    ids,
    versions,
    lines: columns.map((_, index) => slice?.[`cells${index}`]?.split('\n') ?? []),
    unread: slice?.unread.map((unread) => unread ?? []) ?? [],
  };
}

function selectSlice(run: SearchRun, scans: Scan[], place: PlaceFilter, columns: Sql[]): RawBuilder<Slice> {
  const named = columns.map((value, index) => ({ name: sql.raw(`cells${index}`), value }));
  const ofRow = [sql`verdict, version`, ...named.map(({ name, value }) => sql`${value} as ${name}`)];
  const unread = scans.map(
    (_, index) => sql`array_agg(person_id) filter (where unread_in = ${sql.lit(index)})`,
  );
  const aggregates = [
    sql`string_agg(int4send(person_id) || xidsend(version), '') filter (where verdict) as rows`,
    sql`json_build_array(${sql.join(unread)}) as unread`,
    ...named.map(({ name }) => sql`string_agg(${name}, E'\\n') filter (where verdict) as ${name}`),
  ];
  return sql`
    with ${deadlineFor(run, scans)}
    select ${sql.join(aggregates)} from (${seenIn(run, scans, place, sql.join(ofRow))}) as seen`;
}
