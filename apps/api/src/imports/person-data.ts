import { sql, type SqlBool } from 'kysely';
import type { Trx } from '../database/schema';
import type { PersonDataHolder } from '../people/person-data-holder';
import { patternsOf } from './search-text';

export const FORGOTTEN_NAME = 'Erased file name';

export const importPersonData: PersonDataHolder = {
  forget: (trx, { traces, resumeNames }) => forgetInImports(trx, [...traces, ...resumeNames]),
};

/**
 * Blanks the problem rows and import names that hold any of a person's names, emails, phones,
 * profile keys or resume file names. The counts stay.
 */
export async function forgetInImports(trx: Trx, traces: string[]): Promise<void> {
  const conditions = traces.flatMap(patternsOf).map((all) => sql`search_text like all (${all}::text[])`);
  if (conditions.length === 0) return;
  const holdsTrace = sql<SqlBool>`(${sql.join(conditions, sql` or `)})`;

  await trx
    .updateTable('importProblems')
    .set({
      message: 'This row was cleared, because it held the name or a contact of someone who has been erased.',
      cells: '[]',
      searchText: '',
    })
    .where(holdsTrace)
    .execute();
  await trx
    .updateTable('imports')
    .set({ name: FORGOTTEN_NAME, note: null, searchText: '' })
    .where(holdsTrace)
    .execute();
}
