// No hash finds a name in a text, but the replaced database has the same rows with the name taken out.
import { sql } from 'kysely';
import { hasTable, type CarryOver, type Kept } from '../../../../platform/database/carry-over';
import { sqlName, type TableName, type Trx } from '../../../../platform/database/schema';
import { shapeOf } from '../../../../platform/database/table-shape';
import { pagesOf, rewriteRows, type RowTexts } from '../forget-mentions';
import { isRedacted } from '../mentions';
import { takeRedactions } from './take-redactions';
import { reindexRedactedNotes, textTablesIn } from './text-tables';

export const redactedTexts: CarryOver = {
  label: 'Notes and other texts cleaned of erased people',

  /** Whole rows as JSON, since an earlier release lacks some tables and columns. */
  async keep(trx, services) {
    const queries = [];
    for (const table of textTablesIn(services).map(([name]) => sqlName(name)))
      if (await hasTable(trx, table))
        queries.push(
          `select '${table}' as table_name, to_jsonb(whole) as later from ${table} whole where ${isRedacted('whole')}`,
        );
    return queries.join(' union all ');
  },

  async apply(trx, kept, services) {
    let count = 0;
    for (const [table, columns] of textTablesIn(services)) count += await applyTo(trx, kept, table, columns);
    if (count > 0) await reindexRedactedNotes(trx);
    return count;
  },
};

/** An id alone can be another row's, once an older backup has been restored into an empty database and worked on. */
async function applyTo(trx: Trx, kept: Kept, table: TableName, columns: string[]): Promise<number> {
  const shape = await shapeOf(trx, table);
  const isDated = shape.columns.includes('created_at');
  const parents = shape.foreignKeys.flatMap((key) => (key.setsNull ? [] : key.columns));
  const isSame = [...(shape.primaryKey ?? []), ...(isDated ? ['created_at'] : parents)].map(
    (column) => sql`coalesce(to_jsonb(${sql.id('stored', column)}), 'null') = later -> ${sql.lit(column)}`,
  );
  const found = sql<RowTexts & { later: unknown[] }>`
    select stored.ctid::text as place,
      jsonb_build_array(${sql.join(columns.map((column) => sql.id('stored', column)))}) as fields,
      jsonb_build_array(${sql.join(columns.map((column) => sql`later -> ${sql.lit(sqlName(column))}`))}) as later
    from ${sql.table(table)} as stored join ${kept} on ${sql.join(isSame, sql` and `)}
    where kept.table_name = ${sqlName(table)}
  `;
  let count = 0;
  for await (const rows of pagesOf(trx, found))
    count += await rewriteRows(trx, table, columns, rows, ({ fields, later }) =>
      fields.map((field, at) => takeRedactions(field, later[at], isDated)),
    );
  return count;
}
