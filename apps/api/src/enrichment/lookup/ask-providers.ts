import {
  CONTACT_PROVIDERS,
  normaliseName,
  POOL_SOURCE,
  type LookupFlags,
  type LookupStep,
} from '@sourcedesk/contracts';
import type { PersonDraft } from '../../pool/people/person-draft';
import type { Services } from '../../platform/services';
import { askProvider, type Asking, type ProviderReply } from './ask-provider';
import type { Clues } from './contact-finder';
import { contradictions } from './corroborate';
import { FINDERS } from './finders';
import { concluded, refused, type LookupResult } from './lookup-result';
import type { LookupCaller } from './record-outcomes';
import { pointsToErased, questionKey } from './remembered-answers';

export interface LookupOptions extends LookupFlags {
  caller: LookupCaller;
  /** Ids of vendors to leave out, such as those that a batch has stopped using. */
  without?: readonly string[];
}

interface Search {
  clues: Clues;
  poolStep: LookupStep;
  objection: Asking['objection'];
}

const POOL_SKIPPED: LookupStep = {
  source: POOL_SOURCE,
  outcome: 'skipped',
  message: 'Passed over for this retry.',
};
const SWITCHED_OFF: ProviderReply = { step: { outcome: 'skipped', message: 'Not used for this look-up.' } };

/** Each provider in turn, up to the first with an email or a phone that may work. A suggestion does not end the search. */
export async function askProviders(
  services: Services,
  { clues: firstClues, poolStep, objection }: Search,
  options: LookupOptions,
): Promise<{ result: LookupResult; suggestionIds: number[] }> {
  const { caller, skipLocal, askAgain = false, without = [] } = options;
  const steps = [skipLocal ? POOL_SKIPPED : poolStep];
  const suggestionIds: number[] = [];
  let clues = firstClues;
  // The guard does not know a link or a name that the pool never had, but an earlier answer may.
  if (await pointsToErased(services.db, questionKey(services.secretKey, clues)))
    return { result: refused('erased', steps), suggestionIds };

  for (const finder of FINDERS) {
    const { id: source, experimental } = finder.vendor;
    const flag = CONTACT_PROVIDERS.find((provider) => provider.source === source)?.flag;
    const isOff = without.includes(source) || (flag && options[flag] === false);
    const reply = isOff
      ? SWITCHED_OFF
      : await askProvider(services, finder, clues, { caller, askAgain, objection });
    steps.push({ source, ...reply.step, experimental });
    suggestionIds.push(...(reply.suggestionIds ?? []));
    if (reply.objection && reply.objection !== 'sample')
      return { result: refused(reply.objection, steps), suggestionIds };
    if (reply.contacts?.length) return { result: concluded(steps, reply.contacts, null), suggestionIds };
    clues = withFacts(clues, reply.owner?.draft);
  }
  return { result: concluded(steps, [], null), suggestionIds };
}

/** What a source knows about the profile's owner outranks what was typed. Under another name, none of that is about them. */
export function withFacts(clues: Clues, draft: PersonDraft = {}): Clues {
  const { firstName, lastName } = normaliseName(draft) ?? {};
  const [city, state] = draft.location?.split(',').map((part) => part.trim()) ?? [];
  const isMisnamed = clues.isNameTyped && contradictions(clues, draft).includes('name');
  return {
    ...(isMisnamed ? { profile: clues.profile } : clues),
    ...(firstName && lastName && { firstName, lastName, isNameTyped: false }),
    ...(city && state && { city, state }),
    ...(draft.company && { employer: draft.company }),
  };
}
