import { isAnyOf } from '../database/bulk-sql';
import { identityOf } from '../people/merging/identity';
import type { PersonDataHolder } from '../people/person-data-holder';

/** Remembered answers hold only keyed hashes, and promised phones go with their sighting. */
export const lookupPersonData: PersonDataHolder = {
  async forget(trx, { ownTraces }) {
    await trx.deleteFrom('phoneMarks').where(isAnyOf('number', ownTraces)).execute();
  },
  async describe(db, { sightings }) {
    const phoneMarks = await db
      .selectFrom('phoneMarks')
      .select(['number', 'mark', 'markedAt'])
      .where(isAnyOf('number', [...identityOf(sightings).phones]))
      .execute();
    return { phoneMarks };
  },
};
