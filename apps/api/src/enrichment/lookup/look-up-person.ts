// A look-up that starts from a record of the pool, which need not have a profile link.
import { lookupSourceLabel, parseLinkedInProfile } from '@sourcedesk/contracts';
import { isAnyOf } from '../../platform/database/bulk-sql';
import type { Db } from '../../platform/database/schema';
import type { Services } from '../../platform/services';
import { findLikelyTwins } from '../../pool/people/merging/likely-twins';
import { objectionTo } from '../../pool/people/opt-outs/may-contact';
import { findGone } from '../../pool/search/find-gone';
import { withFacts, type LookupOptions } from './ask-providers';
import { lacksName, type Clues } from './contact-finder';
import { isNameOnly } from './corroborate';
import { draftOf, inPool, isReachable, loadFoundContacts, type FoundContact } from './found-contacts';
import { lookUpContact } from './look-up-contact';
import type { PoolResult } from './look-up-in-pool';
import { concluded, poolStep, refused, type LookupResult } from './lookup-result';

const COMPARE = 'Compare the two records, and merge them if they are one person.';
const NAMESAKE_OFF_LIMITS =
  'The answer could be about someone who is marked Do not contact or was erased, so none is given.';

/** What a provider can be asked about them. Undefined if it would be a bare name, which anyone could have. */
export function cluesAbout(person: FoundContact): Clues | undefined {
  const facts = withFacts({}, draftOf(person));
  const profile = parseLinkedInProfile(person.linkedinUrl ?? '');
  if (profile?.url.includes('/in/')) return { ...facts, profile };
  return lacksName(facts) || isNameOnly(facts) ? undefined : facts;
}

/** One result for each id, in order, with the person in `contacts`. It calls no provider. */
export async function lookUpPeopleInPool(db: Db, ids: number[]): Promise<PoolResult[]> {
  if (ids.length === 0) return [];
  const merged = new Map((await findGone(db, ids)).gone.map(({ id, mergedInto }) => [id, mergedInto]));
  const present = ids.map((id) => merged.get(id) ?? id);
  const people = new Map(
    (await loadFoundContacts(db, present.map(inPool))).map((person) => [person.personId, person]),
  );
  // Their profile is that of another record, which has said no.
  const withheld = await db
    .selectFrom('contactPoints')
    .select('personId')
    .where(isAnyOf('personId', present))
    .where('kind', 'in', ['slug', 'member'])
    .where('isWithheld', '=', true)
    .execute();
  const silenced = new Set(withheld.map(({ personId }) => personId));

  return present.map((id) => {
    const person = people.get(id);
    if (!person) return refused('erased');
    if (person.doNotContact || silenced.has(id))
      return refused('do-not-contact', [], [{ ...person, emails: [], phones: [] }]);
    return { ...concluded([poolStep([person])], [person], id), profile: cluesAbout(person)?.profile };
  });
}

/** For those with no profile link, what `withTwins` is for the others. */
export async function withTwinsByName(db: Db, results: PoolResult[]): Promise<PoolResult[]> {
  const lacksLink = ({ outcome, profile }: PoolResult): boolean => outcome === 'not-found' && !profile;
  const twins = await findLikelyTwins(
    db,
    results.filter(lacksLink).flatMap(({ personId }) => personId ?? []),
  );
  const contacts = await loadFoundContacts(
    db,
    [...twins.values()].flat().map(({ id }) => inPool(id)),
  );
  const reachable = new Set(contacts.filter(isReachable).map(({ personId }) => personId));
  return results.map((result) => {
    const twin = lacksLink(result) && twins.get(result.personId ?? 0)?.find(({ id }) => reachable.has(id));
    return twin
      ? matched(result, twin.id, 'A record that is probably the same person has contact details.')
      : result;
  });
}

function matched(result: LookupResult, matchId: number, why: string): LookupResult {
  return {
    ...result,
    outcome: 'suggested',
    matchId,
    contacts: [],
    phonesPending: false,
    message: `${why} ${COMPARE}`,
  };
}

/** Asks by their profile link, or else by name. A match by name stays a record of its own until a recruiter merges it. */
export async function lookUpPerson(
  services: Services,
  id: number,
  options: LookupOptions,
): Promise<LookupResult> {
  const [local = refused('erased')] = await lookUpPeopleInPool(services.db, [id]);
  const [person] = local.contacts;
  const isSettled = local.outcome === 'do-not-contact' || (local.outcome === 'found' && !options.skipLocal);
  const clues = person && cluesAbout(person);
  if (!person || !clues || isSettled) return local;

  const { personId } = person;
  const { profile, ...facts } = clues;
  // A look-up by name does not know which record it is for.
  if (!profile && (await objectionTo(services, { personId })) === 'unchecked-scan')
    return { ...refused('unchecked-scan', local.steps), personId };
  const result = await (profile
    ? lookUpContact(services, { linkedInUrl: profile.url, personId }, options)
    : // A namesake in the pool is no answer.
      lookUpContact(services, facts, { ...options, skipLocal: true }));
  if (result.outcome === 'erased' || result.outcome === 'do-not-contact')
    return { ...result, outcome: 'not-found', contacts: [], message: NAMESAKE_OFF_LIMITS };

  const [match] = result.contacts;
  if (profile || !match || result.contacts.some((contact) => contact.personId === personId)) return result;
  return matched(result, match.personId, `${lookupSourceLabel(match.source)} has a match by name.`);
}
