import { sql, type RawBuilder } from 'kysely';
import { upsertRows, type ColumnTypes } from '../database/insert-rows';
import type { Trx } from '../database/schema';
import type { IndexRow } from './tables';
import { toIndexRow, type SearchDocument } from './to-index-row';

export type { SearchDocument };

const COLUMN_TYPES: ColumnTypes<IndexRow> = {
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
};

/** Adds or replaces people's rows in the search index. A row goes when its person is deleted. */
export async function indexPeople(trx: Trx, documents: SearchDocument[]): Promise<void> {
  await upsertIndexRows(documents).execute(trx);
}

/** The statement of `indexPeople`, for a caller that builds it while the database is busy. */
export function upsertIndexRows(documents: SearchDocument[]): RawBuilder<unknown> {
  const latest = new Map(documents.map((document) => [document.personId, document]));
  const rows = [...latest.values()].map(toIndexRow);
  return sql`${upsertRows('searchIndex', COLUMN_TYPES, rows)} where stored is distinct from excluded`;
}
