import { identityOf } from '../people/merging/identity';
import type { PersonDataHolder } from '../people/person-data-holder';
import { isAnyOf } from '../people/records/bulk-sql';
import { loadChecks } from './check-store';

export const emailChecksOfPeople: PersonDataHolder = {
  async forget(trx, { ownTraces }) {
    // A mistyped address's check names the one that was meant.
    await trx
      .deleteFrom('emailChecks')
      .where((eb) => eb.or([isAnyOf('address', ownTraces), isAnyOf('suggestion', ownTraces)]))
      .execute();
  },

  async describe(db, { sightings }) {
    return { emailChecks: Object.fromEntries(await loadChecks(db, [...identityOf(sightings).emails])) };
  },
};
