import { sql } from 'kysely';
import { patternsOf, redacted } from '../people/erasing/forget-mentions';
import type { PersonDataHolder } from '../people/person-data-holder';

export const campaignPersonData: PersonDataHolder = {
  async forget(trx, { ownTraces }) {
    for (const pattern of patternsOf(ownTraces)) {
      await sql`
        update campaigns set
          name = ${redacted(sql`name`, pattern)},
          status_detail = ${redacted(sql`status_detail`, pattern)},
          criteria = criteria || (
            select coalesce(jsonb_object_agg(key, ${redacted(sql`value #>> '{}'`, pattern)}), '{}')
            from jsonb_each(criteria) where jsonb_typeof(value) = 'string'
          )
        where name ~* ${pattern} or status_detail ~* ${pattern}
          or exists (select from jsonb_each_text(criteria) where value ~* ${pattern})
      `.execute(trx);
    }
  },

  async describe(db, { id }) {
    const campaignResults = await db
      .selectFrom('campaignContacts')
      .select(['campaignId', 'rank', 'matchedSkills', 'matchReason'])
      .where('personId', '=', id)
      .execute();
    return { campaignResults };
  },
};
