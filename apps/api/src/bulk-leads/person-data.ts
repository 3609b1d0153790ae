import { sql } from 'kysely';
import { isAnyOf } from '../database/bulk-sql';
import { jsonMentions, patternsOf, redacted } from '../people/erasing/forget-mentions';
import { identityOf } from '../people/merging/identity';
import type { PersonDataHolder } from '../people/person-data-holder';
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
      await trx
        .updateTable('batchRows')
        .set({ cells: null })
        .where(jsonMentions(sql`cells`, pattern))
        .execute();
      await trx
        .updateTable('batches')
        .set({ name: redacted(sql`name`, pattern) })
        .where('name', '~*', pattern)
        .execute();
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
