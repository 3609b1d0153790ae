import { sql, type RawBuilder } from 'kysely';

/** The PostgreSQL type of each column. */
export type ColumnTypes<Row> = Record<keyof Row & string, string>;

/** Inserts any number of rows as one array per column, which is the form that PostgreSQL reads fastest. */
export function insertRows<Row>(table: string, types: ColumnTypes<Row>, rows: Row[]): RawBuilder<unknown> {
  const columns = Object.keys(types) as (keyof Row & string)[];
  const arrays = columns.map((column) => {
    const values = rows.map((row) => (types[column] === 'jsonb' ? JSON.stringify(row[column]) : row[column]));
    return sql`${values}::${sql.raw(types[column])}[]`;
  });
  return sql`insert into ${sql.table(table)} as stored (${refs(columns)}) select * from unnest(${sql.join(arrays)})`;
}

/** The first column is the key. The statement can go on with a `where` over `stored` and `excluded`. */
export function upsertRows<Row>(table: string, types: ColumnTypes<Row>, rows: Row[]): RawBuilder<unknown> {
  const [key = '', ...others] = Object.keys(types);
  return sql`
    ${insertRows(table, types, rows)} on conflict (${sql.ref(key)})
    do update set (${refs(others)}) = (${refs(others.map((column) => `excluded.${column}`))})`;
}

function refs(columns: string[]): RawBuilder<unknown> {
  return sql.join(columns.map((column) => sql.ref(column)));
}
