import { sql } from 'kysely';
import type { Trx } from '../database/schema';
import type { IndexRow } from './tables';
import { toIndexRow, type SearchDocument } from './to-index-row';

export type { SearchDocument };

const COLUMN_TYPES = Object.entries({
  personId: 'integer',
  activeAt: 'timestamptz',
  latitude: 'float8',
  longitude: 'float8',
  country: 'text',
  region: 'text',
  city: 'text',
  location: 'text',
  name: 'text',
  title: 'text',
  titles: 'text',
  companies: 'text',
  schools: 'text',
  skills: 'text',
  headline: 'tsvector',
  words: 'text',
  pairs: 'bytea',
  lexemes: 'tsvector',
} satisfies Record<keyof IndexRow, string>) as [keyof IndexRow, string][];

/** Adds or replaces people's rows in the search index. A row goes when its person is deleted. */
export async function indexPeople(trx: Trx, documents: SearchDocument[]): Promise<void> {
  const latest = new Map(documents.map((document) => [document.personId, document]));
  if (latest.size === 0) return;
  const rows = [...latest.values()].map(toIndexRow);
  const columns = COLUMN_TYPES.map(([column]) => sql.ref(column));
  const arrays = COLUMN_TYPES.map(
    ([column, type]) => sql`${rows.map((row) => row[column])}::${sql.raw(type)}[]`,
  );
  const changed = columns.slice(1);
  await sql`
    insert into search_index as stored (${sql.join(columns)})
    select * from unnest(${sql.join(arrays)})
    on conflict (person_id) do update
    set (${sql.join(changed)}) = (${sql.join(changed.map((column) => sql`excluded.${column}`))})
    where stored is distinct from excluded
  `.execute(trx);
}
