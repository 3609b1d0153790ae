import { identityOf } from '../people/merging/identity';
import type { PersonDataHolder } from '../people/person-data-holder';
import { deleteChecks, loadChecks } from './check-store';

export const emailCheckPersonData: PersonDataHolder = {
  forget: (trx, { ownTraces }) => deleteChecks(trx, ownTraces),

  async describe(db, { sightings }) {
    return { emailChecks: Object.fromEntries(await loadChecks(db, [...identityOf(sightings).emails])) };
  },
};
