import type { CampaignCriteria } from '@sourcedesk/contracts';
import type { Db } from '../database/schema';
import { HttpError } from '../http/http-error';
import { loadPeople } from '../people/load-people';
import { explainMatches } from '../search/explain-match';
import { searchPool } from '../search/search-pool';
import type { CampaignResults } from './campaign-run';
import { describePoolResult } from './campaign-wording';
import { toPoolSearch } from './to-pool-search';

/** Answers a campaign from the talent pool. An `HttpError` is a reason to fail it that the user can act on. */
export async function findInPool(db: Db, criteria: CampaignCriteria): Promise<CampaignResults> {
  const search = toPoolSearch(criteria);
  const result = await searchPool(db, search);
  if (result.total === 0 && !(await db.selectFrom('people').select('id').limit(1).executeTakeFirst())) {
    throw new HttpError(
      409,
      'The talent pool is empty. Import a file under Talent Pool, then run this campaign again.',
    );
  }
  const people = await loadPeople(db, result.personIds);
  const explanations = await explainMatches(db, people, search);
  return {
    answeredBy: 'Talent pool',
    statusDetail: describePoolResult(result, search),
    matches: people.map(({ id }, index) => ({
      personId: id,
      matchedSkills: explanations[index]?.skills ?? [],
      matchReason: explanations[index]?.reason ?? null,
    })),
  };
}
