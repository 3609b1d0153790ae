import { sql } from 'kysely';
import { patternsOf, redacted } from '../people/erasing/forget-mentions';
import type { PersonDataHolder } from '../people/person-data-holder';

/** A report repeats its campaign's name, which can be a person's. */
export const mailPersonData: PersonDataHolder = {
  async forget(trx, { ownTraces }) {
    for (const pattern of patternsOf(ownTraces)) {
      await trx
        .updateTable('reportMails')
        .set({ subject: redacted(sql`subject`, pattern), body: redacted(sql`body`, pattern) })
        .where(sql`concat(subject, ' ', body)`, '~*', pattern)
        .execute();
    }
  },
};
