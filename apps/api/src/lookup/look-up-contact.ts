import {
  CONTACT_PROVIDERS,
  normaliseName,
  parseLinkedInProfile,
  POOL_SOURCE,
  type LookupFlags,
  type LookupStep,
} from '@sourcedesk/contracts';
import type { PersonDraft } from '../people/person-draft';
import type { Services } from '../services';
import { askProvider, type ProviderReply } from './ask-provider';
import type { Clues } from './contact-finder';
import { FINDERS } from './finders';
import { isReachable, type FoundContact } from './found-contacts';
import { lookUpInPool } from './look-up-in-pool';
import { concluded, poolStep, refused, type LookupResult } from './lookup-result';
import { recordOutcomes, type LookupCaller } from './record-outcomes';
import { pointsToErased, questionKey } from './remembered-answers';
import { MOST_SHOWN, searchPoolByName } from './search-pool-by-name';

/** With `linkedInUrl`, the rest only helps providers that search by name. */
export type LookupQuery = Omit<Clues, 'profile'> & { linkedInUrl?: string };

export interface LookupOptions extends LookupFlags {
  caller: LookupCaller;
  /** Ids of vendors to leave out, such as those that a batch has stopped using. */
  without?: readonly string[];
}

const POOL_SKIPPED: LookupStep = {
  source: POOL_SOURCE,
  outcome: 'skipped',
  message: 'Passed over for this retry.',
};
const BLOCKED_BY_NAME =
  'Someone who fits is marked Do not contact, so no provider was asked. If you mean a namesake, add their city or employer.';
const SWITCHED_OFF: ProviderReply = { step: { outcome: 'skipped', message: 'Not used for this look-up.' } };

/**
 * Asks the pool and then each provider, stops at the first with an email or phone, and saves that to the pool.
 * It throws only if the caller's signal aborts or the database fails. Never use it inside a transaction.
 */
export async function lookUpContact(
  services: Services,
  query: LookupQuery,
  options: LookupOptions,
): Promise<LookupResult> {
  const { linkedInUrl, ...given } = query;
  const result = await (linkedInUrl === undefined
    ? byName(services, given, options)
    : byProfile(services, linkedInUrl, given, options));
  await recordOutcomes(services.db, options.caller, result.steps);
  return result;
}

async function byProfile(
  services: Services,
  url: string,
  given: Clues,
  options: LookupOptions,
): Promise<LookupResult> {
  const [local = refused('invalid')] = await lookUpInPool(services, [url]);
  if (local.outcome !== 'found' && local.outcome !== 'not-found') return local;
  if (!options.skipLocal && (local.outcome === 'found' || local.phonesPending)) return local;

  const known = local.contacts.find(({ isSample }) => !isSample);
  // The pool's link is the readable one, and makes every spelling of a person one question.
  const profile = parseLinkedInProfile(known?.linkedinUrl ?? url) ?? undefined;
  const clues = withFacts({ ...given, profile }, known && draftOf(known));
  const result = await askProviders(
    services,
    clues,
    options.skipLocal ? [POOL_SKIPPED] : local.steps,
    options,
  );
  return { ...result, personId: result.contacts[0]?.personId ?? local.personId };
}

async function byName(services: Services, clues: Clues, options: LookupOptions): Promise<LookupResult> {
  const known = await searchPoolByName(services.db, clues);
  const step = poolStep(known);
  const isAnswered = !options.skipLocal && known.some(isReachable);
  if (isAnswered) {
    const message =
      known.length < MOST_SHOWN
        ? step.message
        : `These are the newest ${MOST_SHOWN}. Fill in more fields to narrow them down.`;
    return concluded([{ ...step, message }], known, null);
  }
  if (known.some(({ doNotContact }) => doNotContact))
    return concluded([{ ...step, message: BLOCKED_BY_NAME }], known, null);
  return askProviders(services, clues, [options.skipLocal ? POOL_SKIPPED : step], options);
}

async function askProviders(
  services: Services,
  firstClues: Clues,
  earlier: LookupStep[],
  options: LookupOptions,
): Promise<LookupResult> {
  const { caller, skipLocal = false, without = [] } = options;
  const steps = [...earlier];
  let clues = firstClues;
  // An erasure keeps nothing that a name alone would match, so an earlier answer is all that can warn of one.
  const mayBeErased = skipLocal || !clues.profile;
  if (mayBeErased && (await pointsToErased(services.db, questionKey(services.secretKey, clues))))
    return refused('erased', steps);
  for (const finder of FINDERS) {
    const { id: source, experimental } = finder.vendor;
    const flag = CONTACT_PROVIDERS.find((provider) => provider.source === source)?.flag;
    const isOff = without.includes(source) || (flag && options[flag] === false);
    const reply = isOff
      ? SWITCHED_OFF
      : await askProvider(services, finder, clues, { caller, isRetry: skipLocal });
    steps.push({ source, ...reply.step, experimental });
    if (reply.isErased) return refused('erased', steps);
    if (reply.contacts?.length) return concluded(steps, reply.contacts, null);
    clues = withFacts(clues, reply.owner?.draft);
  }
  return concluded(steps, [], null);
}

function draftOf({ name, location, company }: FoundContact): PersonDraft {
  return { fullName: name, location: location ?? undefined, company: company ?? undefined };
}

/** What a source knows about the profile's owner outranks what was typed. */
function withFacts(clues: Clues, draft: PersonDraft = {}): Clues {
  const { firstName, lastName } = normaliseName(draft) ?? {};
  const [city, state] = draft.location?.split(',').map((part) => part.trim()) ?? [];
  return {
    ...clues,
    ...(firstName && lastName && { firstName, lastName }),
    ...(city && state && { city, state }),
    ...(draft.company && { employer: draft.company }),
  };
}
