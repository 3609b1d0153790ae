import {
  INVALID_PROFILE_URL,
  lookupSourceLabel,
  POOL_SOURCE,
  type LookupOutcome,
  type LookupStep,
} from '@sourcedesk/contracts';
import { UNCHECKED_SCAN } from '../../pool/people/opt-outs/unchecked-scans';
import { awaitsPhones, hasDetails, isReachable, type FoundContact } from './found-contacts';
import type { Offer } from './suggestions/offer';

export interface LookupResult {
  outcome: LookupOutcome;
  /** The outcome in a sentence or two that quote nothing about the person. */
  message: string;
  /** At most one for a profile. It can lack details: under Do not contact, or while only late phones are to come. */
  contacts: FoundContact[];
  /** The profile's owner, if the pool has them, even when nothing was found. */
  personId: number | null;
  /** Each source up to the one that answered, the pool first. */
  steps: LookupStep[];
  phonesPending: boolean;
  /** Who may be the profile's owner. Their details are not in `contacts`. */
  suggestions: Offer[];
  /** For someone with no profile link: another record that has contact details and may be them. */
  matchId?: number;
}

export const ONLY_WRONG_DETAILS = 'It has only contact details that are known to be wrong.';

const REFUSALS = {
  invalid: INVALID_PROFILE_URL,
  erased: 'This person was erased from the talent pool and cannot be looked up.',
  'do-not-contact': 'This person is marked Do not contact, so no contact details are shown or looked up.',
  'unchecked-scan': UNCHECKED_SCAN,
};

export function refused(
  outcome: keyof typeof REFUSALS,
  steps: LookupStep[] = [],
  contacts: FoundContact[] = [],
): LookupResult {
  const personId = contacts[0]?.personId ?? null;
  return {
    outcome,
    message: REFUSALS[outcome],
    contacts,
    personId,
    steps,
    phonesPending: false,
    suggestions: [],
  };
}

export function concluded(
  steps: LookupStep[],
  contacts: FoundContact[],
  personId: number | null,
): LookupResult {
  const result = { steps, contacts, personId, phonesPending: contacts.some(awaitsPhones), suggestions: [] };
  const found = contacts.find(isReachable);
  if (found) {
    const where =
      found.source === POOL_SOURCE ? 'in the talent pool' : `by ${lookupSourceLabel(found.source)}`;
    return { ...result, outcome: 'found', message: `Found ${where}.` };
  }
  if (contacts.some(({ doNotContact }) => doNotContact)) return refused('do-not-contact', steps, contacts);

  const failures = steps.filter(({ outcome }) => outcome === 'failed').map(({ message }) => message);
  if (failures.length > 0 && !result.phonesPending)
    return { ...result, outcome: 'failed', message: failures.join(' ') };
  return { ...result, outcome: 'not-found', message: describeMiss(steps, result.phonesPending) };
}

export function withSuggestions<Result extends LookupResult>(result: Result, suggestions: Offer[]): Result {
  if (suggestions.length === 0 || result.outcome !== 'not-found') return { ...result, suggestions };
  return { ...result, suggestions, outcome: 'suggested', message: describeSuggestions(suggestions) };
}

function describeSuggestions([first]: Offer[]): string {
  const what =
    !first || first.source === POOL_SOURCE
      ? 'A record that is probably the same person has contact details.'
      : `${lookupSourceLabel(first.source)} has a match by name only.`;
  return `${what} Confirm or reject it on Lead Details, which costs nothing.`;
}

export const wasAsked = ({ outcome }: LookupStep): boolean =>
  outcome !== 'skipped' && outcome !== 'not-set-up';

function describeMiss(steps: LookupStep[], phonesPending: boolean): string {
  if (phonesPending) return 'No contact details yet. Phone numbers may still arrive.';
  const providers = steps.filter((step) => wasAsked(step) && step.source !== POOL_SOURCE);
  const doubts = steps.filter(({ source, outcome }) => source === POOL_SOURCE && outcome === 'unconfirmed');
  const notes = [
    ...doubts.map(({ message }) => message),
    ...providers.flatMap(({ source, rememberedFrom }) =>
      rememberedFrom ? `${lookupSourceLabel(source)} was asked on ${rememberedFrom.slice(0, 10)}.` : [],
    ),
  ];
  if (providers.length === 0)
    return ['No contact details were found. Only the talent pool was searched.', ...notes].join(' ');
  const labels = providers.map(({ source }) => lookupSourceLabel(source));
  const asked = new Intl.ListFormat('en', { type: 'disjunction' }).format(labels);
  return [`No contact details were found by ${asked}.`, ...notes].join(' ');
}

export function poolStep(contacts: FoundContact[]): LookupStep {
  if (contacts.some(isReachable))
    return { source: POOL_SOURCE, outcome: 'found', message: 'Already in the talent pool.' };
  if (contacts.some(hasDetails))
    return { source: POOL_SOURCE, outcome: 'no-match', message: ONLY_WRONG_DETAILS };
  const message =
    contacts.length > 0 ? 'In the talent pool, with no email or phone to show.' : 'Not in the talent pool.';
  return { source: POOL_SOURCE, outcome: 'no-match', message };
}
