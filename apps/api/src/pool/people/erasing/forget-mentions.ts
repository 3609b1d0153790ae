// Free text that people typed or clients sent, where a person can be named without being referred to by id.
import { isDeepStrictEqual } from 'node:util';
import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { asJson } from '../../../platform/database/bulk-sql';
import { sqlName, type Trx } from '../../../platform/database/schema';
import type { Mentions } from './mentions';

const PAGE_ROWS = 2000;

/** True of every text that mentions the person, and of few others. */
export function mayMention({ sieve }: Mentions, text: RawBuilder<unknown>): RawBuilder<SqlBool> {
  return sieve === null ? sql`false` : sql`${text} ~* ${sieve}`;
}

/** A query's rows a page at a time, since a common surname can be in very many. One query at a time. */
export async function* pagesOf<Row>(trx: Trx, query: RawBuilder<Row>): AsyncGenerator<Row[]> {
  await sql`declare mentions no scroll cursor for ${query}`.execute(trx);
  for (let isFull = true; isFull;) {
    const { rows } = await sql<Row>`fetch ${sql.lit(PAGE_ROWS)} from mentions`.execute(trx);
    isFull = rows.length === PAGE_ROWS;
    if (rows.length > 0) yield rows;
  }
  await sql`close mentions`.execute(trx);
}

/** Some text, array or JSON columns of a row, and its `ctid`. */
export interface RowTexts {
  place: string;
  fields: unknown[];
}

export const listOf = (columns: string[]): RawBuilder<unknown> =>
  sql.join(columns.map((column) => sql.ref(column)));

/** Redacts the person in these text, array or JSON columns of every row. */
export async function redactColumns(
  trx: Trx,
  mentions: Mentions,
  table: string,
  columns: string[],
): Promise<void> {
  const list = listOf(columns);
  const found = sql<RowTexts>`
    select ctid::text as place, jsonb_build_array(${list}) as fields from ${sql.table(table)}
    where ${mayMention(mentions, sql`concat_ws(' ', ${list})`)} for update
  `;
  for await (const rows of pagesOf(trx, found))
    await rewriteRows(trx, table, columns, rows, ({ fields }) => mentions.redactJson(fields));
}

/** Gives how many of them changed. */
export async function rewriteRows<Row extends RowTexts>(
  trx: Trx,
  table: string,
  columns: string[],
  rows: Row[],
  rewrite: (row: Row, at: number) => unknown[],
): Promise<number> {
  const changes = rows.flatMap((row, at) => {
    const after = rewrite(row, at);
    if (isDeepStrictEqual(after, row.fields)) return [];
    return {
      place: row.place,
      fields: Object.fromEntries(columns.map((column, at) => [sqlName(column), after[at]])),
    };
  });
  const list = listOf(columns);
  await sql`
    update ${sql.table(table)} as stored set (${list}) = (select ${list} from jsonb_populate_record(stored, change.fields))
    from json_to_recordset(${asJson(changes)}) as change (place tid, fields jsonb)
    where stored.ctid = change.place
  `.execute(trx);
  return changes.length;
}
