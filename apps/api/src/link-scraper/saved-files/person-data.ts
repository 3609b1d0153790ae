import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { ERASED_TEXT, jsonMentions, patternsOf } from '../../people/erasing/forget-mentions';
import { contactValuesOf, identityOf } from '../../people/merging/identity';
import type { PersonDataHolder } from '../../people/person-data-holder';
import type { PersonRecord } from '../../people/records/person-record';

/** The rows with the person's id, or with an email, phone or profile that only they hold. */
function isAbout({ id, sightings }: PersonRecord): RawBuilder<SqlBool> {
  return sql`(
    pool_id = ${id} or pool_id in (select absorbed_id from merges where person_id = ${id})
    or jsonb_exists_any(contacts, array(
      select own from unnest(${contactValuesOf(identityOf(sightings))}::text[]) as own
      where not exists (select from contact_points where value = own and person_id <> ${id} and not is_removed)
    ))
  )`;
}

export const savedFilePersonData: PersonDataHolder = {
  async forget(trx, { record, ownTraces }) {
    await trx.deleteFrom('scraperRows').where(isAbout(record)).execute();
    for (const pattern of patternsOf(ownTraces)) {
      await trx
        .deleteFrom('scraperRows')
        .where(jsonMentions(sql`cells`, pattern))
        .execute();
      // A list saved without a header has a person in its place.
      await sql`
        update scraper_files set header = array_fill(${ERASED_TEXT}::text, array[cardinality(header)])
        where array_to_string(header, ' ') ~* ${pattern}
      `.execute(trx);
      await sql`
        update scraper_files set name = concat(${ERASED_TEXT}::text, ' ', left(gen_random_uuid()::text, 8), '.csv')
        where name ~* ${pattern}
      `.execute(trx);
    }
  },

  async describe(db, person) {
    const scraperRows = await db
      .selectFrom('scraperRows')
      .innerJoin('scraperFiles', 'scraperFiles.id', 'fileId')
      .select(['savedAt', 'header', 'cells'])
      .where(isAbout(person))
      .orderBy('fileId')
      .execute();
    return { scraperRows };
  },
};
