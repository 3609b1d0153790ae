import { sql } from 'kysely';
import { ERASED_TEXT, patternsOf } from '../people/erasing/forget-mentions';
import { identityOf } from '../people/merging/identity';
import type { PersonDataHolder } from '../people/person-data-holder';
import { isAnyOf } from '../people/records/bulk-sql';
import type { PersonRecord } from '../people/records/person-record';
import { clearLeads } from './lead-store';

function profileKeysOf({ sightings }: PersonRecord): string[] {
  const { everSlugs, members } = identityOf(sightings);
  return [...everSlugs, ...members];
}

export const batchPersonData: PersonDataHolder = {
  async forget(trx, { record, ownTraces }) {
    await clearLeads(trx, isAnyOf('profileKey', profileKeysOf(record)));
    for (const pattern of patternsOf(ownTraces)) {
      // In JSON an escaped line break ends in a letter, which would hide the start of a word.
      await sql`
        update batch_rows set cells = null where regexp_replace(cells, '\\\\[nrt]|%20', ' ', 'g') ~* ${pattern}
      `.execute(trx);
      await sql`
        update batches set name = regexp_replace(name, ${pattern}, ${ERASED_TEXT}, 'gi') where name ~* ${pattern}
      `.execute(trx);
    }
  },

  async describe(db, person) {
    const { rows } = await sql<{ uploadedAt: Date; header: string[]; cells: string[] }>`
      select batches.created_at as uploaded_at, header, cells::json
      from batch_leads
      join batches on batches.id = batch_id
      join batch_rows on batch_rows.batch_id = batches.id and lead = batch_leads.position
      where ${isAnyOf('profileKey', profileKeysOf(person))} and cells is not null
      order by batches.id, batch_rows.position
    `.execute(db);
    return { batchRows: rows };
  },
};
