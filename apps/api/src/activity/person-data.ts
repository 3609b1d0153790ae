import { sql } from 'kysely';
import { jsonMentions, patternsOf, redacted } from '../people/erasing/forget-mentions';
import type { PersonDataHolder } from '../people/person-data-holder';

/** The server's entries name people by id, but a client can log any text. */
export const activityPersonData: PersonDataHolder = {
  async forget(trx, { traces, resumeNames }) {
    for (const pattern of patternsOf([...traces, ...resumeNames])) {
      await trx
        .updateTable('activityLog')
        .set({ context: null, task: redacted(sql`task`, pattern) })
        .where(jsonMentions(sql`concat(task, ' ', context)`, pattern))
        .execute();
    }
  },
};
