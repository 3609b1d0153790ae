import { countOf, countPeople } from '@sourcedesk/contracts';
import { inPool, isReachable, loadFoundContacts } from '../../enrichment/lookup/found-contacts';
import { lookUpContact } from '../../enrichment/lookup/look-up-contact';
import { lookupCosts } from '../../enrichment/lookup/lookup-costs';
import type { LookupResult } from '../../enrichment/lookup/lookup-result';
import { loadPeople } from '../../pool/people/load-people';
import type { Services } from '../../platform/services';
import { searchShareOf, type LiveSearch, type StepOutcome, type StoreStep } from './live-search';
import type { LookupTally, SearchState } from './search-state';

const PEOPLE_PER_STEP = 5;

const NO_PROVIDER =
  'No contact details were looked up, because no contact provider is set up. An admin can add one under Settings.';

/** Asks the providers about the next few people. What they find goes to the pool, which the campaign points at. */
export async function lookUpNextContacts(
  services: Services,
  live: LiveSearch,
  signal: AbortSignal,
): Promise<StoreStep> {
  const { state, criteria } = live;
  if ((await lookupCosts(services)).length === 0) return () => finished(state, NO_PROVIDER);

  const rows = await services.db
    .selectFrom('campaignContacts')
    .select(['personId', 'rank'])
    .where('campaignId', '=', live.id)
    .where('rank', '>', state.lookups.afterRank)
    .orderBy('rank')
    .limit(PEOPLE_PER_STEP)
    .execute();
  const last = rows.at(-1);
  if (!last) return () => finished(state, describeLookups(state.lookups));

  const people = await loadPeople(
    services.db,
    rows.map(({ personId }) => personId),
  );
  const options = {
    caller: { userId: live.ownerId, background: true, signal },
    without: state.lookups.without,
  };
  const results = await Promise.all(
    people.flatMap(({ id, linkedinUrl, isSample }) =>
      linkedinUrl && !isSample
        ? lookUpContact(services, { linkedInUrl: linkedinUrl, personId: id }, options)
        : [],
    ),
  );
  const unasked = people.filter(({ linkedinUrl, isSample }) => !linkedinUrl || isSample);
  const known = await loadFoundContacts(
    services.db,
    unasked.map(({ id }) => inPool(id)),
  );

  const { tried, found } = state.lookups;
  const before = {
    ...state.lookups,
    afterRank: last.rank,
    tried: tried + rows.length,
    found: found + known.filter(isReachable).length,
  };
  const lookups = results.reduce(tally, before);
  const share = searchShareOf(criteria);
  return () => ({
    next: 'go-on',
    state: { ...state, lookups },
    progress: share + Math.floor((99 - share) * Math.min(1, lookups.tried / state.counts.found)),
    detail: `Looking up contact details: ${lookups.tried} of ${countPeople(state.counts.found)}.`,
  });
}

function tally(sum: LookupTally, { outcome, steps }: LookupResult): LookupTally {
  const failures = steps.filter((step) => step.outcome === 'failed');
  const broken = failures.filter(({ needsAdmin }) => needsAdmin).map(({ source }) => source);
  const isUnanswered = failures.length > 0 || sum.without.length > 0;
  return {
    ...sum,
    found: sum.found + Number(outcome === 'found'),
    suggested: (sum.suggested ?? 0) + Number(outcome === 'suggested'),
    failed: sum.failed + Number(isUnanswered && (outcome === 'failed' || outcome === 'not-found')),
    without: [...new Set([...sum.without, ...broken])],
    failure: failures[0]?.message ?? sum.failure,
  };
}

function describeLookups({ tried, found, suggested = 0, failed, failure }: LookupTally): string {
  return [
    `Contact details are known for ${found.toLocaleString('en-US')} of ${countPeople(tried)}.`,
    suggested > 0 && `Possible matches for ${countPeople(suggested)} wait on Lead Details to be confirmed.`,
    failed > 0 && `${countOf(failed, 'look-up')} could not be completed.`,
    failure,
  ]
    .filter(Boolean)
    .join(' ');
}

function finished({ notes }: SearchState, sentence: string): StepOutcome {
  return { next: 'end', status: 'completed', detail: [...notes, sentence].join(' ') };
}
