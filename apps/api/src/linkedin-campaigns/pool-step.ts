import { advance } from '../campaigns/campaign-run';
import { findInPool } from '../campaigns/pool-source';
import type { Db } from '../database/schema';
import { searchEnded, type LiveSearch, type StoreStep } from './live-search';
import { toPoolCriteria } from './pool-criteria';

export async function searchThePool(db: Db, live: LiveSearch): Promise<StoreStep> {
  const { answeredBy, statusDetail, matches } = await findInPool(db, toPoolCriteria(live.criteria));
  return async (trx) => {
    await trx.deleteFrom('campaignContacts').where('campaignId', '=', live.id).execute();
    const contacts = matches.map((match, rank) => ({ ...match, rank, campaignId: live.id }));
    if (contacts.length > 0) await trx.insertInto('campaignContacts').values(contacts).execute();
    await advance(trx, live, { answeredBy, resultsFound: contacts.length });
    const counts = { ...live.state.counts, found: contacts.length };
    return searchEnded(live, { ...live.state, counts }, statusDetail);
  };
}
